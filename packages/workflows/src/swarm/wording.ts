import { maskSecrets } from "@audit/source";
import { z } from "zod";

export const sentence = z.string().trim().min(1);

/** A dash between spaces or words becomes a comma. Any other becomes a hyphen. */
export function withoutDashes(text: string): string {
  return text
    .replace(/(?<=\S) [\u2013\u2014] (?=\S)|(?<=\p{L})\u2014(?=\p{L})/gu, ", ")
    .replace(/[\u2013\u2014]/g, "-");
}

/** An answer with its words masked and free of dashes. Paths that the host matched are kept. */
export async function tidied<Value>(value: Value): Promise<Value> {
  if (typeof value === "string") return withoutDashes(await maskSecrets(value)) as Value;
  if (Array.isArray(value)) return (await Promise.all(value.map(tidied))) as Value;
  if (value === null || typeof value !== "object") return value;
  const entries = Object.entries(value).map(async ([key, member]) => [
    key,
    key === "file" ? member : await tidied(member),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/** How writers cite findings and facts: `[F2]` or `[F2, E7]`. */
export const CITATION = /\[([FE]\d+(?:[,;] ?[FE]\d+)*)\]/g;

export function idsIn(citation: string): string[] {
  return citation.match(/[FE]\d+/g) ?? [];
}
