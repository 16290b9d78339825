import { posix } from "node:path";
import { type CodeIndex, createImportResolver, type Snapshot } from "@audit/source";
import { isIllustration } from "../test-code.js";

/** With this many routes, a target is an application, whatever its manifest says. */
const APPLICATION_ROUTES = 10;
const PYTHON_MANIFEST = /(^|\/)(setup\.py|setup\.cfg|pyproject\.toml)$/;

export interface PublicFiles {
  /** The files that a library's users import. */
  entries: string[];
  /** The files that requiring each package loads. */
  loaded: ReadonlySet<string>;
  /** Whether a file is part of a library. */
  contains(path: string): boolean;
}

/** Finds the libraries in a target: published packages, and loose code that serves no requests. */
export function publicFilesOf(snapshot: Snapshot, index: CodeIndex): PublicFiles {
  const paths = [...snapshot.files.keys()];
  const resolve = createImportResolver(snapshot);
  const manifests = new Map(
    paths
      .filter((path) => posix.basename(path) === "package.json")
      .map((path) => [posix.dirname(path), readManifest(snapshot, path)]),
  );
  const packageOf = (path: string) => {
    let folder = posix.dirname(path);
    while (folder !== "." && !manifests.get(folder)?.name) folder = posix.dirname(folder);
    return folder;
  };
  const routes = new Map<string, number>();
  for (const { kind, path } of index.entryPoints) {
    if (kind === "route" && !isIllustration(path))
      routes.set(packageOf(path), (routes.get(packageOf(path)) ?? 0) + 1);
  }
  const isPublishedPython = paths.some((path) => PYTHON_MANIFEST.test(path));
  const contains = (path: string) => {
    const folder = packageOf(path);
    const manifest = manifests.get(folder);
    const isPublished = path.endsWith(".py")
      ? isPublishedPython
      : manifest?.name && !manifest.private;
    return (routes.get(folder) ?? 0) < (isPublished ? APPLICATION_ROUTES : 1);
  };
  const filesFor = (fields: string[]) =>
    [...new Set([".", ...manifests.keys()])].flatMap((folder) => {
      const manifest: Record<string, unknown> = { main: "index", ...manifests.get(folder) };
      const specifiers = textsIn(fields.map((field) => manifest[field]));
      return specifiers.flatMap((specifier) =>
        resolve(posix.join(folder, "index.js"), `./${specifier}`),
      );
    });
  const packages = paths.filter((path) => path.endsWith("__init__.py"));
  const entries = [...filesFor(["main", "module", "exports"]), ...packages].filter(contains);
  const loaded = new Set(filesFor(["main"]));
  for (const path of loaded) for (const imported of index.importsOf(path)) loaded.add(imported);
  return { entries, loaded, contains };
}

function readManifest(snapshot: Snapshot, path: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(snapshot.files.get(path)?.text ?? ""));
  } catch {
    return {};
  }
}

function textsIn(values: unknown[]): string[] {
  for (const value of values) {
    if (typeof value === "object" && value)
      for (const inner of Object.values(value)) values.push(inner);
  }
  return values.filter((value) => typeof value === "string");
}
