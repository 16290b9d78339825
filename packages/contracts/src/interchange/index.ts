export * from "./findings.js";
export * from "./ledger.js";
export * from "./run-metadata.js";
export * from "./schemas.js";
export * from "./values.js";
