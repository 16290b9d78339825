import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import fc from "fast-check";
import { expect, it } from "vitest";
import { fromInterchangePath, toInterchangePath, toRef, toText, validateLedger } from "./index.js";
import { candidate, changed, planned } from "./testing/fixtures.js";

const pieces = [..."ab/.%:~\\ \n\u0301\u200b\u00a0\ufe0f😀", "\ud800", "con", "AUX", "com1"];
const awkward = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 });
const settings = { seed: 1, numRuns: 1000 };

it.each([
  ["src/aux.c", "src/%61ux.c"],
  ["routes/:id.ts", "routes/%3Aid.ts"],
  ["~50%./a", "%7E50%25%2E/a"],
  [".", "%2E"],
  ["a%20b/(c) d.ts", "a%20b/(c) d.ts"],
])("writes the path %j as %j, and back", (real, escaped) => {
  expect(toInterchangePath(real)).toBe(escaped);
  expect(fromInterchangePath(escaped)).toBe(real);
});

it("makes any string legal, and leaves its own results alone", () => {
  const property = fc.property(awkward, fc.constantFrom(1, 1500), (piece, times) => {
    const value = piece.repeat(times);
    const [ref, text, path] = [toRef(value), toText(value), toInterchangePath(piece)];
    expect(
      validateLedger([{ ...planned(ref), surface: text, starting_paths: [path] }]).errors,
    ).toEqual([]);
    expect([toRef(ref), toText(text), toInterchangePath(path)]).toEqual([ref, text, path]);
  });
  fc.assert(property, settings);
});

it("keeps long refs apart", () => {
  const long = "x".repeat(2000);
  expect(toRef(`${long}a`)).not.toBe(toRef(`${long}b`));
});

it("agrees with the published schema on which strings are legal", () => {
  const schema = readFileSync(
    new URL("../dist/schemas/coverage-ledger.schema.json", import.meta.url),
    "utf8",
  );
  const matchesSchema = new Ajv().compile(JSON.parse(schema));
  const pointers = fc.constantFrom(
    "/0/starting_paths/0",
    "/0/surface",
    "/0/agent_id",
    "/0/result_fingerprints/0",
  );
  const property = fc.property(pointers, awkward, (pointer, value) => {
    const ledger = changed([candidate()], pointer, value);
    expect(matchesSchema(ledger)).toBe(validateLedger(ledger).valid);
  });
  fc.assert(property, settings);
});
