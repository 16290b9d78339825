import type { LineRange } from "@audit/contracts";
import type { CodeIndex, CodeSymbol, EntryPoint } from "../code-index/code-index.js";
import { groupBy } from "../code-index/collections.js";
import { roleOf } from "../code-index/paths.js";
import { linesOf } from "../ranges/lines.js";
import { mergeRanges } from "../ranges/ranges.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { around, clamped } from "./measure.js";
import { type Edit, mentionsOf } from "./mentions.js";
import { overlaps, registrationOf, soundsLikeGuard, symbolsAround } from "./relations.js";

export interface Diff {
  changed: readonly LineRange[];
  /** The text that each file lost. */
  removed: readonly Edit[];
}

/** Around a line outside any function, or in one that is really a module's wrapper. */
const MARGIN = 3;
const MAX_FUNCTION_LINES = 400;
const GUARD_DEPTH = 3;
/** A line that puts a guard in front of more than the code beside it. */
const SHARED_GUARD =
  /\.(?:use|Use|addHook|ext|layer|route_layer|wrap|add_middleware)\(|\b(?:middleware|before_action|before_filter|before_request|permission_classes|dependencies)\b|^\s*before\b|^(?:@|#?\[)\w*(?:Guard|Auth|Secured|Role)/m;
/** Settings that guard a whole application from a file without routes. */
const GLOBAL_GUARD =
  /\.middleware\.\w+\.\w*(?:Auth|Csrf|Login)|\bDEFAULT_PERMISSION_CLASSES\b|\buseGlobalGuards\b|\bAPP_GUARD\b|\.authenticated\(\)|\bUseAuth(?:orization|entication)\(/;

/**
 * The scope of a diff: the functions that changed, their callers, the users of names that changed
 * or went, and the routes and handlers behind any guard among them.
 */
export function affectedBy(snapshot: Snapshot, index: CodeIndex, diff: Diff): LineRange[] {
  const changed = mergeRanges(clamped(snapshot, diff.changed));
  const enclosing = (ranges: readonly LineRange[]) =>
    ranges.flatMap((range) => codeAround(index, range));
  const edits = changed.map(({ path, start, end }) => ({
    path,
    text: linesOf(snapshot.files.get(path))
      .slice(start - 1, end)
      .join("\n"),
  }));
  const mentions = mentionsOf(snapshot, index, [...diff.removed, ...edits]);
  const reached = [...changed, ...mentions];
  const callers = callersOf(index, changed);
  const handlers = [
    ...entryPointsRelyingOn(index, [...reached, ...callers], reached),
    ...entryPointsThatLostGuards(index, diff.removed),
  ].flatMap((entry) => [registrationOf(entry), ...(entry.handler ? [entry.handler] : [])]);
  return mergeRanges(
    clamped(snapshot, [...reached, ...enclosing([...reached, ...callers]), ...handlers]),
  );
}

function functionsOver(index: CodeIndex, range: LineRange): CodeSymbol[] {
  return index
    .symbolsIn(range.path)
    .filter((symbol) => symbol.kind === "function" && overlaps(symbol, range));
}

function codeAround(index: CodeIndex, { path, start, end }: LineRange): LineRange[] {
  return [start, end].map((line) => {
    const inner = symbolsAround(index, path, line).find(({ kind }) => kind === "function");
    return inner && inner.end - inner.start < MAX_FUNCTION_LINES
      ? inner
      : around({ path, line }, inner ? MARGIN * 10 : MARGIN);
  });
}

/** Direct callers; and further up through guards, whose callers rely on what they call. */
function callersOf(index: CodeIndex, changed: readonly LineRange[]): LineRange[] {
  const seen = new Set<CodeSymbol>();
  const found: LineRange[][] = [];
  let symbols = changed.flatMap((range) => functionsOver(index, range));
  for (let depth = 0; depth < GUARD_DEPTH; depth++) {
    const fresh = [...new Set(symbols)].filter((symbol) => !seen.has(symbol));
    for (const symbol of fresh) seen.add(symbol);
    const callers = fresh
      .flatMap((symbol) => index.callersOf(symbol))
      .filter(({ path }) => roleOf(path) !== "tests")
      .map((place) => around(place));
    found.push(callers);
    symbols = callers.flatMap((range) => functionsOver(index, range)).filter(soundsLikeGuard);
  }
  return found.flat();
}

function entryPointsRelyingOn(
  index: CodeIndex,
  code: readonly LineRange[],
  wiring: readonly LineRange[],
): EntryPoint[] {
  const [inCode, inWiring] = [touches(code), touches(wiring)];
  return index.entryPoints.filter(
    (entry) => entry.guardSymbols?.some(inCode) || entry.wiring?.some(inWiring),
  );
}

function touches(ranges: readonly LineRange[]): (range: LineRange) => boolean {
  const byPath = groupBy(mergeRanges(ranges), ({ path }) => path);
  return (range) => byPath.get(range.path)?.some((other) => overlaps(other, range)) ?? false;
}

/** The index no longer knows which routes a removed guard covered, so all that it could have are. */
function entryPointsThatLostGuards(
  index: CodeIndex,
  removed: readonly Edit[],
): readonly EntryPoint[] {
  const inProduct = removed.filter(
    ({ path }) => roleOf(path) === "product" && index.languageOf(path),
  );
  if (inProduct.some(({ text }) => GLOBAL_GUARD.test(text))) {
    return index.entryPoints.filter(({ kind }) => kind === "route");
  }
  const paths = new Set(
    inProduct.filter(({ text }) => SHARED_GUARD.test(text)).map(({ path }) => path),
  );
  // A controller's subclasses inherited its guards.
  for (const path of paths) {
    const classes = index
      .symbolsIn(path)
      .filter(({ name }) => /(?:Controller|View|Set|Mixin)$/.test(name));
    for (const symbol of classes) {
      for (const user of index.callersOf(symbol)) {
        if (index.symbolAt(user.path, user.line)?.kind === "class") paths.add(user.path);
      }
    }
  }
  return index.entryPoints.filter(({ wiring = [], handler }) =>
    [...wiring, handler].some((range) => range && paths.has(range.path)),
  );
}
