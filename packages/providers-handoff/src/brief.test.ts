import { describe, expect, it } from "vitest";
import { describeTaken, readBrief, shellPhrasebook, submitJob, takeBrief } from "./index.js";
import { leased, openRun } from "./testing/open-run.js";

const SOURCE = Array.from({ length: 4000 }, (_, line) => `${line}\tconst größe = "🙂";`).join("\n");

async function takeOne(context: string[] = []) {
  const { folder, post } = openRun();
  const outcome = post("hunt", { context });
  return { folder, outcome, brief: leased(await takeBrief(folder)) };
}

describe("a brief", () => {
  it.each([
    ["many lines", SOURCE],
    ["one long line", "🙂x".repeat(30_000)],
  ])("of %s arrives whole, in parts that a shell does not cut", async (_name, source) => {
    const { folder, brief } = await takeOne([source]);
    const parts = [brief];
    while (parts.length < brief.parts)
      parts.push(await readBrief(folder, brief.id, parts.length + 1));

    expect(parts.map(({ text }) => text).join("")).toContain(source);
    for (const part of parts) {
      expect(describeTaken(part, shellPhrasebook("audit", folder)).length).toBeLessThan(29_000);
    }
  });

  it("must be read to its end before an answer counts", async () => {
    const { folder, brief } = await takeOne([SOURCE]);
    for (let part = 3; part <= brief.parts; part++) await readBrief(folder, brief.id, part);

    expect(await submitJob(folder, brief.id, { ok: true })).toEqual({
      status: "unread",
      parts: [2],
    });
    await readBrief(folder, brief.id, 2);
    expect(await submitJob(folder, brief.id, { ok: true })).toEqual({ status: "accepted" });
  });

  it("spells out control codes and keeps tabs", async () => {
    const { brief } = await takeOne(["\tred\u001b[31m\u009b\u202e\r\n::error::x"]);

    expect(brief.text).toContain("\tred\\u{1b}[31m\\u{9b}\\u{202e}\\u{d}\n\\::error::x");
  });
});

describe("an answer", () => {
  it.each(['\ufeff{"ok": true}\r\n', '```json\r\n{"ok": true}\r\n```\r\n'])(
    "may be %j",
    async (text) => {
      const { folder, brief, outcome } = await takeOne();

      await submitJob(folder, brief.id, text);

      expect(await outcome).toMatchObject({ output: { ok: true } });
    },
  );

  it("that is broken JSON is told where", async () => {
    const { folder, brief } = await takeOne();

    expect(await submitJob(folder, brief.id, '{"quote": "say "hi""}')).toMatchObject({
      problems: [expect.stringContaining('after `{"quote": "say "`')],
    });
  });

  it("counts once", async () => {
    const { folder, brief } = await takeOne();
    await submitJob(folder, brief.id, { ok: true });

    await expect(submitJob(folder, brief.id, { ok: true })).rejects.toThrow(/was accepted/);
  });

  it("past the size limit is refused", async () => {
    const { folder, brief } = await takeOne();

    await expect(submitJob(folder, brief.id, "x".repeat(5e6))).rejects.toThrow(/4 MB/);
  });
});
