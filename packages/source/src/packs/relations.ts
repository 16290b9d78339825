import type { LineRange } from "@audit/contracts";
import type { CodeIndex, CodeSymbol, EntryPoint } from "../code-index/code-index.js";
import { append } from "../code-index/collections.js";

const GUARD_NAME =
  /auth(?!or(?![iI]))|guard|permi|valid|saniti|escape|verif|csrf|allow|access|secur|safe|login|\b(?:can|check|ensure|assert)/i;
const byIndex = new WeakMap<CodeIndex, Map<string, { entry: EntryPoint; range: LineRange }[]>>();

export function soundsLikeGuard({ name }: CodeSymbol): boolean {
  return GUARD_NAME.test(name);
}

export function overlaps(first: LineRange, second: LineRange): boolean {
  return first.path === second.path && first.start <= second.end && second.start <= first.end;
}

export function registrationOf({ path, line, wiring }: EntryPoint): LineRange {
  return wiring?.[0] ?? { path, start: line, end: line };
}

/** The entry points that are registered or served in these lines. */
export function entryPointsIn(index: CodeIndex, ranges: readonly LineRange[]): EntryPoint[] {
  let byPath = byIndex.get(index);
  if (!byPath) {
    byPath = new Map();
    byIndex.set(index, byPath);
    for (const entry of index.entryPoints) {
      append(byPath, entry.path, { entry, range: registrationOf(entry) });
      if (entry.handler) append(byPath, entry.handler.path, { entry, range: entry.handler });
    }
  }
  const found = ranges.flatMap((range) =>
    (byPath.get(range.path) ?? []).filter((place) => overlaps(place.range, range)),
  );
  return [...new Set(found.map(({ entry }) => entry))];
}

/** The symbols around a line, innermost first. */
export function symbolsAround(index: CodeIndex, path: string, line: number): CodeSymbol[] {
  return index
    .symbolsIn(path)
    .filter(({ start, end }) => start <= line && line <= end)
    .reverse();
}
