import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";

/** No key, setting or coding client of whoever runs the check can reach what it starts. */
export function bareEnvironment(home: string): NodeJS.ProcessEnv {
  const programs = join(home, "bin");
  mkdirSync(programs, { recursive: true });
  symlinkSync(process.execPath, join(programs, "node"));
  for (const name of ["echo", "git", "sh"]) {
    const paths = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
    const path = paths.find(existsSync);
    if (path) symlinkSync(path, join(programs, name));
  }
  return { HOME: home, TMPDIR: home, PATH: programs };
}
