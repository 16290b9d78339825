import type { TraceStep } from "@audit/contracts";
import type { CodeIndex } from "@audit/source";

const TOP_LEVEL = "(top level)";

export function traceStep(
  index: CodeIndex,
  kind: TraceStep["kind"],
  file: string,
  line: number,
  description: string,
): TraceStep {
  return { kind, file, line, scope: index.symbolAt(file, line)?.name ?? TOP_LEVEL, description };
}
