export { affectedBy, type Diff } from "../packs/affected-by.js";
export { buildPacks, type PackOptions } from "../packs/build-packs.js";
export { contextFor } from "../packs/context-for.js";
export type * from "../packs/pack.js";
export type { SyntaxNode } from "../syntax/syntax-node.js";
export { buildIndex, type IndexOptions } from "./build-index.js";
export type * from "./code-index.js";
export { createImportResolver, type ImportResolver } from "./imports/resolve-import.js";
