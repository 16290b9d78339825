import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { expect, it } from "vitest";
import { fixFile, LIMITS, validateFile } from "../index.js";
import { candidate, changed, check, confirmed, fileWith, planned } from "../testing/fixtures.js";

const text = JSON.stringify([planned()], null, 2);
const read = (file: string) => JSON.parse(readFileSync(file, "utf8"));

it("reads a file with a byte-order mark and CRLF, and places its error", async () => {
  const broken = text.replace('"wave": 1', '"wave": 0');
  const line = broken.split("\n").indexOf('    "wave": 0,') + 1;
  const result = await validateFile(fileWith(`\ufeff${broken.replaceAll("\n", "\r\n")}`));
  expect(result.errors).toMatchObject([{ pointer: "/0/wave", line, column: 13 }]);
  expect(result.notes).toEqual([expect.stringContaining("byte-order mark")]);
});

it.each([
  ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le"), "encoding", /UTF-16/],
  ["UTF-16 without a mark", Buffer.from(text, "utf16le"), "encoding", /UTF-16/],
  ["Latin-1", Buffer.from('["café"]', "latin1"), "encoding", /not valid UTF-8/],
  ["nothing", "\n", "empty-file", /\[\]/],
  ["a cut-off file", text.slice(0, 200), "syntax", /ends too early/],
  ["a trailing comma", "[{},\n]", "syntax", /remove the comma/],
  ["a comment", "// units\n[]", "syntax", /remove the comment/],
  ["a code fence", "```json\n[]\n```", "syntax", /code fence/],
  ["JSON lines", "{}\n{}", "syntax", /one array/],
  ["deep nesting", "[".repeat(100_000), "limit", /nested/],
  ["deep nesting in a large file", "[".repeat(6_000_000), "limit", /nested/],
])("explains %s", async (_name, content, code, message) => {
  const { errors } = await validateFile(fileWith(content));
  expect(errors).toMatchObject([{ code, message: expect.stringMatching(message) }]);
});

it("refuses a file past the size limit without reading it", async () => {
  const file = fileWith("");
  truncateSync(file, LIMITS.bytes + 1);
  expect((await validateFile(file)).errors).toMatchObject([{ code: "limit" }]);
});

it("accepts a file above 5 MiB, with a note", async () => {
  const file = fileWith([{ ...planned(), x_log: '["\\'.repeat(1_200_000) }]);
  expect(await validateFile(file)).toMatchObject({
    valid: true,
    notes: [expect.stringContaining("5 MiB")],
  });
});

it("tells the kind from the standard name, or else from the content", async () => {
  expect(await validateFile(fileWith([confirmed()]))).toMatchObject({
    kind: "findings",
    valid: true,
  });
  expect(await validateFile(fileWith(text, "findings.json"))).toMatchObject({
    kind: "findings",
    valid: false,
  });
});

it("mends order, IDs, unions and spellings, and keeps unknown fields", async () => {
  const sound = [
    planned("a"),
    { ...candidate("b"), starting_paths: ["src/a.ts"], x_note: "./kept" },
  ];
  const broken = {
    ...sound[1],
    coverage_id: "b",
    starting_paths: [".\\src\\a.ts"],
    reviewed_paths: [],
    local_checks: [check("hunter-1", { reviewed_paths: ["./api.ts"] })],
  };
  const file = fileWith([broken, sound[0]]);
  expect((await fixFile(file)).changes).toHaveLength(5);
  expect(read(file)).toEqual(sound);
});

it("mends the paths of findings", async () => {
  const file = fileWith(changed([confirmed("b"), confirmed("a")], "/0/trace/0/file", "./api.ts"));
  await fixFile(file);
  expect(read(file)).toEqual([confirmed("a"), confirmed("b")]);
});

it("neither invents a check nor erases the paths of a unit that has none", async () => {
  const ledger = [{ ...candidate(), local_checks: [] }];
  const file = fileWith(ledger);
  expect((await fixFile(file)).changes).toEqual([]);
  expect(read(file)).toEqual(ledger);
});

it.each(['"x": 1, "x": 2', '"x": 12345678901234567891', '"x": 1e400'])(
  "does not rewrite a file that would lose part of %s",
  async (fields) => {
    const original = text
      .replace('"wave": 1', `"wave": 1, ${fields}`)
      .replace('"api.ts"', '"./api.ts"');
    const file = fileWith(original);
    expect((await fixFile(file)).refusal).toMatch(/would lose/);
    expect(readFileSync(file, "utf8")).toBe(original);
  },
);

it.skipIf(process.platform === "win32")(
  "fixes through a link, and keeps the permissions",
  async () => {
    const file = fileWith([planned("b"), planned("a")]);
    chmodSync(file, 0o664);
    symlinkSync(file, `${file}.link`);
    await fixFile(`${file}.link`);
    expect((await validateFile(`${file}.link`)).valid).toBe(true);
    expect(lstatSync(`${file}.link`).isSymbolicLink()).toBe(true);
    expect(statSync(file).mode & 0o777).toBe(0o664);
  },
);
