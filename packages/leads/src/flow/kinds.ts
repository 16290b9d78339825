import type { Severity } from "@audit/contracts";
import type { FlowKind } from "../rules/rule.js";

interface Wording {
  title: string;
  severity: Severity;
  fix: string;
}

export const WORDING: Record<FlowKind, Wording> = {
  "command-injection": {
    title: "Command injection",
    severity: "critical",
    fix: "Run a fixed program with a list of arguments and no shell.",
  },
  "code-injection": {
    title: "Code injection",
    severity: "critical",
    fix: "Parse the value as data, or look it up in a fixed table, instead of running it.",
  },
  "sql-injection": {
    title: "SQL injection",
    severity: "high",
    fix: "Pass the value as a bound parameter, and take identifiers from a fixed list.",
  },
  "template-injection": {
    title: "Template injection",
    severity: "high",
    fix: "Render a fixed template, and pass the value to it as a variable.",
  },
  "path-traversal": {
    title: "Path traversal",
    severity: "high",
    fix: "Resolve the path, and refuse it unless it is inside the intended folder.",
  },
  ssrf: {
    title: "Server-side request forgery",
    severity: "high",
    fix: "Allow only known hosts, and check them again after each redirect.",
  },
  xss: {
    title: "Cross-site scripting",
    severity: "medium",
    fix: "Escape the value for the place in the page where it is written.",
  },
  "open-redirect": {
    title: "Open redirect",
    severity: "low",
    fix: "Redirect only to a path on this site, or to a known host.",
  },
  "unsafe-deserialisation": {
    title: "Unsafe deserialisation",
    severity: "critical",
    fix: "Use a format or a loader that yields plain data, such as JSON.",
  },
  xxe: {
    title: "XML external entities",
    severity: "high",
    fix: "Turn off entity resolution and external document types in the parser.",
  },
  "prototype-pollution": {
    title: "Prototype pollution",
    severity: "high",
    fix: "Refuse the keys `__proto__`, `constructor` and `prototype`, or follow own properties only.",
  },
  redos: {
    title: "Regular expression denial of service",
    severity: "medium",
    fix: "Limit the input's length, and use a fixed pattern that can match a text in only one way.",
  },
};
