export type * from "../packs/pack.js";
export type * from "./code-index.js";
