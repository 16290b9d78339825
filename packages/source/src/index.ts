export * from "./code-index/index.js";
export * from "./git/index.js";
export * from "./ranges/index.js";
export * from "./secrets/index.js";
export * from "./snapshot/index.js";
export * from "./tools/index.js";
