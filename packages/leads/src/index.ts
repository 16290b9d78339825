export { type Analysis, analyse } from "./analyse.js";
export type * from "./lead.js";
export { readSarifLeads, type SarifLeads } from "./sarif/read-sarif-leads.js";
