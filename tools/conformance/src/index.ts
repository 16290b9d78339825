import { validateFindings, validateLedger } from "@audit/ledger";

/** One line of a cases file: a document, and the verdict recorded for it. */
export interface RecordedCase {
  kind: "ledger" | "findings";
  change: string;
  valid: boolean;
  document: unknown;
}

const VALIDATORS = { ledger: validateLedger, findings: validateFindings };

/** How our verdict differs from the recorded one, if it does. */
export function disagreement(recorded: RecordedCase): string | undefined {
  const { valid, errors } = VALIDATORS[recorded.kind](recorded.document);
  if (valid === recorded.valid) return undefined;
  const ours = valid ? "we accept it" : `we refuse it: ${JSON.stringify(errors[0])}`;
  return `${recorded.kind} ${JSON.stringify(recorded.change.slice(0, 200))}: ${ours}`;
}
