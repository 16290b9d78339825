export type * from "./lead.js";
