import { readFileSync, writeFileSync } from "node:fs";
import { targetConfigSchema } from "@audit/contracts";
import { expect, it } from "vitest";
import { z } from "zod";
import { userConfigSchema } from "./user-config.js";

it.each([
  ["audit.schema.json", targetConfigSchema],
  ["audit-user.schema.json", userConfigSchema],
])("docs/%s is current", (name, schema) => {
  const file = new URL(`../../../../docs/${name}`, import.meta.url);
  const current = {
    ...z.toJSONSchema(schema, { io: "input", target: "draft-7" }),
    allowComments: true,
    allowTrailingCommas: true,
  };
  if (process.env.UPDATE_SCHEMAS) writeFileSync(file, `${JSON.stringify(current, null, 2)}\n`);

  const advice = "Run this test with UPDATE_SCHEMAS=1, then format the file";
  expect(JSON.parse(readFileSync(file, "utf8")), advice).toEqual(current);
});
