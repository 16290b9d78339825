import { runInNewContext, Script } from "node:vm";
import { UsageError } from "@audit/contracts";
import { describeError } from "../combinators.js";

/** How long a body may compute before its first `await`. */
const FIRST_SLICE_MS = 5_000;
const META_STATEMENT = /^export\s+const\s+meta\s*=\s*(?=\{)/m;

export interface ScriptBody {
  meta?: unknown;
  /** The context only gives the script its own globals. It is no sandbox. */
  run(globals: object): Promise<unknown>;
}

export function compileBody(source: string, path: string): ScriptBody {
  const body = source
    .replace(/^#!/, "//")
    .replace(META_STATEMENT, (text) => text.replace("export", "      "));
  let script: Script;
  try {
    script = new Script(`(async () => {\n${body}\n})()`, { filename: path, lineOffset: -1 });
  } catch (error) {
    // A syntax error's stack opens with the file and the line.
    const place = /^.*:\d+$/m.exec(error instanceof Error ? `${error.stack}` : "")?.[0] ?? path;
    throw new UsageError("SCRIPT_PARSE", `${place} does not parse: ${describeError(error)}.`);
  }
  return {
    meta: metaIn(source, path),
    run: (globals) => script.runInNewContext(globals, { timeout: FIRST_SLICE_MS }),
  };
}

/** The literal ends at the first closing brace up to which it parses. */
function metaIn(source: string, path: string): unknown {
  const statement = META_STATEMENT.exec(source);
  if (!statement) return undefined;
  const rest = source.slice(statement.index + statement[0].length);
  for (const { index } of rest.matchAll(/\}/g)) {
    try {
      return runInNewContext(`(${rest.slice(0, index + 1)})`, {}, { timeout: FIRST_SLICE_MS });
    } catch (error) {
      if (!String(error).startsWith("SyntaxError")) break;
    }
  }
  throw new UsageError("META_INVALID", `The meta of ${path} must be an object of literal values.`);
}
