// Takes a fresh clone to a built workspace with only Node and npm, so it has no dependencies.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const stamp = join(root, "apps/audit/dist/built");
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const [task, ...taskArguments] = process.argv.slice(2);

function pnpm(words, output) {
  // Settings of an outer npm command, such as --global or --prefix, must not reach this install.
  const outer = /^npm_config_(global|prefix|local_prefix|location|omit)$/i;
  const inherited = Object.entries(process.env).filter(([name]) => !outer.test(name));
  const { status } = spawnSync("npx", ["--yes", packageManager, ...words], {
    cwd: root,
    stdio: ["ignore", output, "inherit"],
    shell: process.platform === "win32",
    env: { ...Object.fromEntries(inherited), NX_DAEMON: "false", NX_NO_CLOUD: "true" },
  });
  if (status !== 0) {
    console.error(`"pnpm ${words.join(" ")}" failed. Its output is above.`);
    // Exit 1 would read as "findings" to a gate.
    process.exit(2);
  }
}

function changedSince(path, time) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs > time;
  return readdirSync(path)
    .filter((name) => name !== "node_modules" && name !== "dist")
    .some((name) => changedSince(join(path, name), time));
}

function build() {
  const inputs = ["apps", "examples", "packages", "tools", "pnpm-lock.yaml", "tsconfig.base.json"];
  const builtAt = existsSync(stamp) ? statSync(stamp).mtimeMs : 0;
  if (!inputs.some((input) => changedSince(join(root, input), builtAt))) return;
  // Set-up talks on stderr, which leaves stdout to the result.
  pnpm(["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"], 2);
  pnpm(["exec", "nx", "run-many", "-t", "build", "--output-style=static"], 2);
  writeFileSync(stamp, "");
}

// The install that this script starts runs the root's `prepare` too.
if (task !== "prepare" || !process.env.npm_config_user_agent?.startsWith("pnpm")) build();

if (task === "test") pnpm(["exec", "vitest", "run", ...taskArguments], 1);
if (task === "start") {
  // npm runs scripts in the package's folder, but paths are typed relative to the caller's.
  if (process.env.npm_lifecycle_event === "start") process.chdir(process.env.INIT_CWD ?? ".");
  const program = join(root, "apps/audit/bin/audit.js");
  process.argv.splice(1, 2, program);
  await import(pathToFileURL(program).href);
}
