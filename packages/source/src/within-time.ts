import { runInNewContext } from "node:vm";

/** Throws if synchronous work outlasts the limit. Only a script timeout can interrupt it. */
export function withinTime<Value>(limitMs: number, work: () => Value): Value {
  return runInNewContext("work()", { work }, { timeout: Math.ceil(limitMs) });
}
