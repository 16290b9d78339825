// Takes a fresh clone to a built workspace with only Node and npm, so it has no dependencies.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const stamp = join(root, "apps/audit/dist/lib/.sources");
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const CLI_SOURCES = ["apps", "packages", "pnpm-lock.yaml", "tsconfig.base.json"];
const NOT_SOURCE = /^(node_modules|dist|generated)$|\.test\.ts$/;
// Settings of an outer npm command, such as --global or --json, must not reach this install.
const OUTER_SETTING = /^npm_config_(global|prefix|local_prefix|location|omit|json|loglevel)$/i;

/** Prints nothing unless it fails, and then on stderr, which leaves stdout to the result. */
function pnpm(...words) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_SETTING.test(name));
  const shell = process.platform === "win32";
  const { status, stdout, stderr, error } = spawnSync(
    "npx",
    ["--yes", "--prefer-offline", packageManager, ...words].map((word) =>
      shell ? `"${word}"` : word,
    ),
    {
      cwd: root,
      shell,
      maxBuffer: Number.POSITIVE_INFINITY,
      env: { ...Object.fromEntries(inherited), NX_DAEMON: "false", NX_NO_CLOUD: "true" },
    },
  );
  if (status === 0) return;
  console.error(error?.message ?? `${stdout}${stderr}`);
  console.error(`Set-up failed in "pnpm ${words.join(" ")}". The cause is above.`);
  // Exit 1 would read as "findings" to a gate.
  process.exit(2);
}

/** Changes whenever a source of the CLI is edited, added, renamed or removed. */
function fingerprint() {
  const hash = createHash("sha256");
  const add = (path) => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
    for (const name of readdirSync(join(root, path))) {
      if (!NOT_SOURCE.test(name)) add(join(path, name));
    }
  };
  CLI_SOURCES.forEach(add);
  return hash.digest("hex");
}

function setUp(target) {
  const sources = fingerprint();
  console.error("Installing dependencies and building. The first time can take a minute or two.");
  pnpm("install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false");
  pnpm("exec", "nx", "run-many", `--targets=${target}`, "--skip-sync", "--output-style=static");
  writeFileSync(stamp, sources);
}

/** The CLI is bundled from source, so running it need not wait for the libraries to compile. */
function setUpCli() {
  const isThere = [stamp, join(root, "apps/audit/node_modules")].every(existsSync);
  if (!isThere || readFileSync(stamp, "utf8") !== fingerprint()) setUp("bundle");
}

async function become(program, words) {
  process.argv = [process.execPath, join(root, program), ...words];
  await import(pathToFileURL(join(root, program)).href);
}

const [task, ...words] = process.argv.slice(2);
// npm runs scripts in the package's folder, but paths are typed relative to the caller's.
const caller = process.env.npm_lifecycle_event === task ? (process.env.INIT_CWD ?? ".") : ".";

const tasks = {
  build: () => setUp("build"),
  prepare() {
    // The install that this script starts runs the root's `prepare` too.
    if (!process.env.npm_config_user_agent?.startsWith("pnpm")) setUpCli();
  },
  start() {
    setUpCli();
    process.chdir(caller);
    return become("apps/audit/bin/audit.js", words);
  },
  tarballs() {
    const folder = words[0] ? resolve(caller, words[0]) : join(root, "tarballs");
    setUp("build");
    pnpm("--filter=./packages/*", "--filter=./apps/*", "pack", `--pack-destination=${folder}`);
    console.log(folder);
  },
  test() {
    setUp("build");
    return become("node_modules/vitest/vitest.mjs", ["run", ...words]);
  },
};
await tasks[task]();
