export { prepareCorpus } from "./corpus.js";
export { scoreRun } from "./score-run.js";
export { evaluateStatic } from "./static-evaluation.js";
export { readTruth } from "./truth.js";
