import { estimateTokens, NO_USAGE, type Provider } from "@audit/contracts";

/**
 * Stands in for a model, so that the example needs no key: it reads a file through the host's
 * tool and picks the lines that call `eval`. Put your own model call in `run`.
 */
export const patternProvider: Provider = {
  name: "pattern",
  async run(job, host) {
    const read = host.tools.find(({ name }) => name === "read");
    const file = await read?.run({ path: job.label }, host.signal);
    if (!file || file.isError) {
      // An expected failure is a value. The orchestrator decides whether to try again.
      const message = file?.text ?? "The job has no read tool.";
      return { status: "failed", reason: "bad-request", message, usage: NO_USAGE };
    }
    host.progress({ type: "output" });
    const lines = file.text
      .split("\n")
      .flatMap((text, index) => (/\beval\(/.test(text) ? index + 1 : []));
    const usage = { ...NO_USAGE, inputTokens: estimateTokens(job.prompt + file.text) };
    return { status: "completed", output: { lines }, usage };
  },
};
