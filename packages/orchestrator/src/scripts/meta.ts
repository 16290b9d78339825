import { UsageError } from "@audit/contracts";
import { z } from "zod";

const optionalText = z.string().optional();

const metaSchema = z.strictObject({
  name: z.string().min(1),
  description: z.string().min(1),
  whenToUse: optionalText,
  /** They describe the script. They neither order its work nor choose its models. */
  phases: z
    .array(
      z.strictObject({
        title: z.string().min(1),
        detail: optionalText,
        provider: optionalText,
        model: optionalText,
      }),
    )
    .optional(),
});

export type ScriptMeta = z.infer<typeof metaSchema>;

export function parseMeta(meta: unknown, path: string): ScriptMeta {
  const parsed = metaSchema.safeParse(meta);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(
    (issue) => `${["meta", ...issue.path].join(".")}: ${issue.message}`,
  );
  throw new UsageError("META_INVALID", `${path} has an invalid meta. ${problems.join("; ")}.`);
}
