import type { Severity, TraceStep } from "@audit/contracts";

/** A place worth a reviewer's attention. No model has judged it. */
export interface Lead {
  cwe: string;
  title: string;
  /** One or two sentences: what reaches what, unchecked. */
  description: string;
  severity: Severity;
  /** From 0 to 1. Higher is likelier to be real. */
  rank: number;
  /** The sink, which is also the last step of the trace. */
  file: string;
  line: number;
  trace: TraceStep[];
  /** The usual repair for this kind of flaw. */
  fix?: string;
  /** `static`, or the name of the tool whose alert this was. */
  origin: string;
}
