import type { Snapshot, SourceFile } from "../snapshot/snapshot.js";
import { grammarOf } from "../syntax/grammars.js";
import { parse } from "../syntax/parse.js";
import type { SyntaxNode } from "../syntax/syntax-node.js";
import type { CodeIndex } from "./code-index.js";

export interface IndexOptions {
  /** Called with each parsed file, in path order, so that other analyses need not parse again. */
  visit?(file: SourceFile, language: string, root: SyntaxNode): void;
}

export async function buildIndex(
  snapshot: Snapshot,
  { visit }: IndexOptions = {},
): Promise<CodeIndex> {
  const unparsed: { path: string; reason: string }[] = [];
  const languages = new Map<string, string>();
  for (const file of snapshot.files.values()) {
    const grammar = grammarOf(file);
    if (!grammar) continue;
    languages.set(file.path, grammar.language);
    const { root, problem } = await parse(file.text, grammar);
    if (problem) unparsed.push({ path: file.path, reason: problem });
    if (root) visit?.(file, grammar.language, root);
  }
  return {
    entryPoints: [],
    unparsed,
    languageOf: (path) => languages.get(path),
    symbolsIn: () => [],
    symbolAt: () => undefined,
    importsOf: () => [],
    importersOf: () => [],
    packagesOf: () => [],
    calleesOf: () => [],
    callersOf: () => [],
  };
}
