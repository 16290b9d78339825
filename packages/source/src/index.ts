export * from "./code-index/index.js";
export * from "./snapshot/index.js";
