import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Application, Truth } from "./truth.js";

export function packageFolder(corpus: string, name: string, version: string): string {
  return join(corpus, "npm", `${name}@${version}`);
}

export function applicationFolder(corpus: string, { repository }: Application): string {
  return join(corpus, "apps", basename(repository));
}

/** Unpacks the labelled code that is not there yet. None of it is installed or run. */
export function prepareCorpus(truth: Truth, corpus: string): string[] {
  if ("repository" in truth) {
    const { repository, commit } = truth;
    return [
      unpack(applicationFolder(corpus, truth), (scratch) => {
        run(scratch, "git", "init", "--quiet", "--bare");
        run(scratch, "git", "fetch", "--quiet", "--depth=1", repository, commit);
        run(scratch, "git", "archive", "--prefix=source/", "--output=source.tar", commit);
        return "source.tar";
      }),
    ];
  }
  return truth.cases.flatMap(({ package: name, version, fixedVersion }) =>
    (fixedVersion ? [version, fixedVersion] : [version]).map((each) =>
      unpack(packageFolder(corpus, name, each), (scratch) =>
        run(scratch, "npm", "pack", `${name}@${each}`, "--ignore-scripts", "--silent"),
      ),
    ),
  );
}

/** The folder appears whole or not at all, so an interrupted download is taken up again. */
function unpack(folder: string, download: (scratch: string) => string): string {
  if (existsSync(folder)) return folder;
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(join(dirname(folder), ".download-"));
  try {
    const archive = download(scratch);
    mkdirSync(join(scratch, "files"));
    run(scratch, "tar", "-xf", archive, "-C", "files", "--strip-components=1", "--no-same-owner");
    renameSync(join(scratch, "files"), folder);
    return folder;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function run(folder: string, command: string, ...words: string[]): string {
  return execFileSync(command, words, { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim();
}
