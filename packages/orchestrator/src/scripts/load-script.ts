import { readFileSync, statSync } from "node:fs";
import { register } from "node:module";
import { basename, parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, UsageError } from "@audit/contracts";
import { digest } from "@audit/contracts/node";
import { z } from "zod";
import { ASSETS } from "../assets.js";
import type { WorkflowContext } from "../workflow-context.js";
import { type ScriptLimits, scriptGlobals } from "./globals.js";
import { parseMeta, type ScriptMeta } from "./meta.js";
import { plainJson } from "./plain-json.js";
import { compileBody } from "./script-body.js";

const MAX_SCRIPT_BYTES = 10_000_000;
const DEFAULT_EXPORT = /^\s*export\s+default\b|^export\s*\{[^}]*\bas\s+default\b/m;

const requestSchema = z.object({
  meta: z.looseObject({}),
  script: z.string(),
  args: z.looseObject({}).optional(),
});

export interface LoadedScript {
  meta: ScriptMeta;
  /** Resolves with the script's return value, as plain JSON. */
  workflow(context: WorkflowContext, args?: unknown, limits?: ScriptLimits): Promise<unknown>;
}

type Unchecked = { meta?: unknown; workflow: LoadedScript["workflow"] };

let hasHooks = false;

/**
 * Loads a script body, a `{ meta, script, args }` request in JSON, or a module with a default
 * export. It is the user's own code, and runs with the user's rights.
 */
export async function loadScript(path: string): Promise<LoadedScript> {
  const { meta, workflow } = await load(path, readSource(path));
  const unnamed = { name: parse(path).name, description: basename(path) };
  return {
    meta: parseMeta(meta ?? unnamed, path),
    workflow: async (...values) =>
      plainJson(await workflow(...values), "The script's result", "RESULT_UNSERIALIZABLE"),
  };
}

function readSource(path: string): string {
  try {
    const file = statSync(path);
    if (!file.isFile() || file.size > MAX_SCRIPT_BYTES)
      throw new Error("it is not a file of at most 10 MB");
    const source = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
    if (source.trim() === "") throw new Error("it is empty");
    if (source.includes("\0")) throw new Error("it is not UTF-8 text");
    return source;
  } catch (error) {
    throw new UsageError(
      "SCRIPT_UNREADABLE",
      `Cannot read the script ${path}: ${messageOf(error)}.`,
    );
  }
}

async function load(path: string, source: string): Promise<Unchecked> {
  if (/\.json$/i.test(path)) return fromRequest(source, path);
  if (/\.m?ts$/i.test(path)) return fromModule(source, path);
  try {
    return fromBody(source, path);
  } catch (error) {
    // Tried second, because a body may well quote an export in one of its prompts.
    if (/\.mjs$/i.test(path) || DEFAULT_EXPORT.test(source)) return fromModule(source, path);
    throw error;
  }
}

function fromBody(source: string, path: string, defaultArgs: object = {}): Unchecked {
  const body = compileBody(source, path);
  return {
    meta: body.meta,
    workflow: (context, args, limits = {}) =>
      body.run({ ...scriptGlobals(context, limits), args: { ...defaultArgs, ...Object(args) } }),
  };
}

function fromRequest(source: string, path: string): Unchecked {
  let request: z.infer<typeof requestSchema>;
  try {
    request = requestSchema.parse(JSON.parse(source));
  } catch (error) {
    const cause = error instanceof z.ZodError ? "it needs meta and script" : messageOf(error);
    throw new UsageError("SCRIPT_PARSE", `${path} is not a workflow request: ${cause}.`);
  }
  return { ...fromBody(request.script, path, request.args), meta: request.meta };
}

async function fromModule(source: string, path: string): Promise<Unchecked> {
  const url = pathToFileURL(resolve(path));
  // The query marks it for the hooks, and makes an edited file a new module.
  url.searchParams.set("audit-workflow", digest(source).slice(0, 16));
  if (!hasHooks) register(new URL("strip-types.mjs", ASSETS));
  hasHooks = true;
  const { default: workflow, meta } = await import(url.href).catch((error) => {
    throw new UsageError("SCRIPT_PARSE", `Cannot load ${path}: ${messageOf(error)}`, {
      cause: error,
    });
  });
  if (typeof workflow !== "function") {
    const message = `${path} must export a function as its default: (context, args) => result.`;
    throw new UsageError("SCRIPT_PARSE", message);
  }
  return { meta, workflow: (context, args = {}) => workflow(context, args) };
}
