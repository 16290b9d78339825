import { posix } from "node:path";
import { groupBy, type LineRange, plural } from "@audit/contracts";
import type { Snapshot, SourceFile } from "@audit/source";

export const MANIFEST =
  /(^|\/)(package\.json|pyproject\.toml|setup\.py|requirements[\w-]*\.txt|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|composer\.json|Gemfile|[^/]+\.csproj)$/;

/** The first lines of the top folder's manifests and README. */
export function openingsOf(snapshot: Snapshot): LineRange[] {
  return [...snapshot.files.values()]
    .filter(({ path }) => !path.includes("/") && (MANIFEST.test(path) || /^readme/i.test(path)))
    .filter(({ text, lineCount }) => lineCount > 0 && text.length / lineCount < 200)
    .map(({ path, lineCount }) => ({ path, start: 1, end: Math.min(lineCount, 40) }));
}

export function folderRows(files: Iterable<SourceFile>): string[] {
  const byFolder = groupBy(files, ({ path }) => posix.dirname(path).split("/", 3).join("/"));
  return [...byFolder].map(([folder, members]) => {
    const lines = members.reduce((sum, { lineCount }) => sum + lineCount, 0);
    return `${folder}/ ${plural(members.length, "file")}, ${plural(lines, "line")}`;
  });
}
