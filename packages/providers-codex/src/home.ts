import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

function codexHome({ CODEX_HOME, HOME = homedir() }: NodeJS.ProcessEnv): string {
  return CODEX_HOME || join(HOME, ".codex");
}

export function hasLoginFile(environment: NodeJS.ProcessEnv): boolean {
  return existsSync(join(codexHome(environment), "auth.json"));
}

/** Every skill that Codex could load from outside its working folder. It follows links, too. */
export function installedSkills(environment: NodeJS.ProcessEnv): string[] {
  const skills = new Set<string>();
  const folders = new Set([
    join(codexHome(environment), "skills"),
    join(environment.HOME ?? homedir(), ".agents", "skills"),
    "/etc/codex/skills",
  ]);
  const visit = (path: string) => {
    if (statSync(path).isDirectory()) folders.add(realpathSync(path));
    else if (/\/skill\.md$/i.test(path)) skills.add(realpathSync(path));
  };
  for (const folder of folders) {
    for (const name of unlessUnreadable(() => readdirSync(folder)) ?? []) {
      unlessUnreadable(() => visit(join(folder, name)));
    }
  }
  return [...skills];
}

/** What cannot be read here, Codex cannot read either. */
function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
