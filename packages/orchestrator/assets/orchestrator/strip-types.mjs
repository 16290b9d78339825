// Module hooks that let Node 20 import a TypeScript workflow. They act only on the workflow and
// on the TypeScript files that it imports, all of which carry this query.
import { existsSync, readFileSync } from "node:fs";
import { transform } from "sucrase";

const QUERY = "audit-workflow";

const versionOf = (url) => (url?.startsWith("file:") ? new URL(url).searchParams.get(QUERY) : null);

export function resolve(specifier, context, nextResolve) {
  const version = versionOf(context.parentURL);
  if (version === null || !specifier.startsWith(".")) return nextResolve(specifier, context);
  // TypeScript names `./helper.ts` as `./helper.js`, or as `./helper`.
  const names = [specifier, specifier.replace(/js$/, "ts"), `${specifier}.ts`];
  const url = names.map((name) => new URL(name, context.parentURL)).find(existsSync);
  if (!url || !/\.m?ts$/.test(url.pathname)) return nextResolve(specifier, context);
  return { url: `${url.href}?${QUERY}=${version}`, shortCircuit: true };
}

export function load(url, context, nextLoad) {
  if (versionOf(url) === null) return nextLoad(url, context);
  const file = new URL(url);
  const text = new TextDecoder().decode(readFileSync(file));
  const transforms = /\.m?ts$/i.test(file.pathname) ? ["typescript"] : [];
  const { code } = transform(text, {
    transforms,
    disableESTransforms: true,
    filePath: file.pathname,
  });
  return { format: "module", source: code, shortCircuit: true };
}
