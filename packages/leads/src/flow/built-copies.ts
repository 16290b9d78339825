import type { Snapshot } from "@audit/source";
import type { Lead } from "../lead.js";

const BUILD_OUTPUT =
  /(^|[/.-])(dist|build|bundles?|browser|f?esm\d*|es\d*|cjs|umd|amd|system)[/.-]/;

/**
 * A package often ships one module in several formats. A lead in build output that the package's
 * main file does not load is folded into the same lead elsewhere, which then names the copy.
 * Where that line's source raised no lead, the bundle's crowding did, and it is dropped.
 */
export function foldBuiltCopies(
  leads: Lead[],
  loaded: ReadonlySet<string>,
  snapshot: Snapshot,
): Lead[] {
  const isSpare = ({ file }: Lead) => BUILD_OUTPUT.test(file) && !loaded.has(file);
  if (!leads.some(isSpare)) return leads;
  const lines = new Map<string, string[]>();
  const codeOf = ({ file, line }: Lead) => {
    if (!lines.has(file)) lines.set(file, snapshot.files.get(file)?.text.split("\n") ?? []);
    return lines.get(file)?.[line - 1]?.trim() ?? "";
  };
  const signatureOf = (lead: Lead) => `${lead.cwe} ${lead.trace.at(-1)?.scope} ${codeOf(lead)}`;
  const loadedLines = new Set(
    [...loaded].flatMap(
      (path) =>
        snapshot.files
          .get(path)
          ?.text.split("\n")
          .map((line) => line.trim()) ?? [],
    ),
  );
  const originals = new Map<string, Lead>();
  const ordered = [...leads.filter((lead) => !isSpare(lead)), ...leads.filter(isSpare)];
  return ordered.filter((lead) => {
    const original = originals.get(signatureOf(lead));
    if (!original && isSpare(lead) && loadedLines.has(codeOf(lead))) return false;
    if (!original) originals.set(signatureOf(lead), lead);
    if (!original || !isSpare(lead) || original.file === lead.file) return true;
    original.description += ` There is a copy at ${lead.file}:${lead.line}.`;
    return false;
  });
}
