import type { CodeIndex, Snapshot } from "@audit/source";
import type { Lead } from "../lead.js";

const BUILD_OUTPUT =
  /(^|[/.-])(dist|build|bundles?|browser|f?esm\d*|es\d*|cjs|umd|amd|system)[/.-]/;

/**
 * A package often ships one module in several formats. A lead in build output that the package's
 * main file does not load is folded into the same lead elsewhere, which then names the copy.
 */
export function foldBuiltCopies(
  leads: Lead[],
  mains: string[],
  snapshot: Snapshot,
  index: CodeIndex,
): Lead[] {
  const loaded = new Set(mains);
  for (const path of loaded) for (const imported of index.importsOf(path)) loaded.add(imported);
  const isSpare = ({ file }: Lead) => BUILD_OUTPUT.test(file) && !loaded.has(file);
  if (!leads.some(isSpare)) return leads;
  const lines = new Map<string, string[]>();
  const signatureOf = ({ cwe, file, line, trace }: Lead) => {
    if (!lines.has(file)) lines.set(file, snapshot.files.get(file)?.text.split("\n") ?? []);
    return `${cwe} ${trace.at(-1)?.scope} ${lines.get(file)?.[line - 1]?.trim()}`;
  };
  const originals = new Map<string, Lead>();
  const ordered = [...leads.filter((lead) => !isSpare(lead)), ...leads.filter(isSpare)];
  return ordered.filter((lead) => {
    const original = originals.get(signatureOf(lead));
    if (!original) originals.set(signatureOf(lead), lead);
    if (!original || !isSpare(lead) || original.file === lead.file) return true;
    original.description += ` There is a copy at ${lead.file}:${lead.line}.`;
    return false;
  });
}
