import { sortedUnique, truncate } from "@audit/contracts";
import { digest } from "@audit/contracts/node";
import { type EntryPoint, renderRanges } from "@audit/source";
import { listSome } from "../lists.js";
import { folderRows, MANIFEST, openingsOf } from "../survey.js";
import { type Code, textOf } from "./subject.js";

/** What ordinary code can say of a repository, so that recon spends its reads on the rest. */
export function surveyOf(code: Code): string {
  return `# Survey\n\n${outlineOf(code)}\n\n${renderRanges(code.snapshot, openingsOf(code.snapshot))}`;
}

/** The folders, packages and entry points. It stands for the architecture where no agent wrote one. */
export function outlineOf(code: Code): string {
  const routesFirst = code.index.entryPoints.toSorted(
    (first, second) => Number(second.kind === "route") - Number(first.kind === "route"),
  );
  return [
    `## Folders\n${listSome(folderRows(code.snapshot.files.values()), 60, "\n")}`,
    `## Outside packages\n${listSome(packagesOf(code), 100)}`,
    `## Entry points\n${listSome(routesFirst.map(describeEntryPoint), 60, "\n")}`,
  ].join("\n\n");
}

/** Recon stands until this changes: the entry points, the code of their guards, the manifests. */
export function shapeOf({ snapshot, index }: Code): string {
  const entryPoints = index.entryPoints.map(({ name, path, guards }) => [name, path, guards]);
  const guardSymbols = new Set(index.entryPoints.flatMap((entry) => entry.guardSymbols ?? []));
  const guards = [...guardSymbols].map((symbol) => textOf(snapshot, symbol));
  const manifests = [...snapshot.files.keys()]
    .filter((path) => MANIFEST.test(path))
    .map((path) => snapshot.files.get(path)?.text);
  return digest(JSON.stringify([entryPoints, guards, manifests]));
}

function packagesOf({ snapshot, index }: Code): string[] {
  return sortedUnique([...snapshot.files.keys()].flatMap((path) => index.packagesOf(path)));
}

function describeEntryPoint({ kind, name, path, line, guards }: EntryPoint): string {
  return `${kind} ${name} at ${path}:${line}${guards.length > 0 ? ` behind ${nearestGuards(guards)}` : ""}`;
}

/** The outer ones wrap every route alike. The last few are what tells routes apart. */
export function nearestGuards(guards: readonly string[]): string {
  return guards
    .slice(-3)
    .map((guard) => truncate(guard, 40))
    .join(", ");
}
