export type { Fault, ModelReply, ModelRequest, ProtocolName, ToolExchange } from "./exchange.js";
export { realClientsFolder } from "./real-clients.js";
export { type AuditorScript, roleOf, scriptedAnswer, scriptedAuditor } from "./scripted-auditor.js";
export { type MockModel, type MockModelOptions, startMockModel } from "./server.js";
