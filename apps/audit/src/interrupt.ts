import { EXIT, warn } from "./output.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** `npm start` passes on the Ctrl-C that the terminal has already delivered. */
const ECHO_MS = 500;

/** The first Ctrl-C stops the agents and lets the report be written. A second leaves at once. */
export async function untilInterrupted<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  notice = "Stopping the agents and writing a partial report.",
): Promise<Value> {
  const controller = new AbortController();
  let firstAt = 0;
  const interrupt = () => {
    if (controller.signal.aborted) {
      if (Date.now() - firstAt > ECHO_MS) process.exit(EXIT.incomplete);
      return;
    }
    firstAt = Date.now();
    controller.abort();
    warn(notice);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
