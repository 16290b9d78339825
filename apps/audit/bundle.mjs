// The CLI ships as one bundle: it starts faster, and installs from one tarball or a git URL.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const packages = join(here, "../../packages");
const out = process.argv[2] ?? join(here, "dist");
const { dependencies } = JSON.parse(readFileSync(join(here, "package.json"), "utf8"));

const fromSource = {
  name: "workspace-source",
  setup(bundler) {
    bundler.onResolve({ filter: /^@audit\// }, ({ path }) => {
      const [, name, entry = "index"] = path.split("/");
      return { path: join(packages, name, "src", `${entry}.ts`), sideEffects: false };
    });
  },
};

for (const folder of ["lib", "assets"]) rmSync(join(out, folder), { recursive: true, force: true });
await build({
  entryPoints: [join(here, "src/main.ts")],
  outdir: join(out, "lib"),
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  minifyWhitespace: true,
  minifySyntax: true,
  // Those that load binaries, wasm or scripts from their own folder stay real dependencies.
  external: Object.keys(dependencies),
  plugins: [fromSource],
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logLevel: "warning",
});
for (const name of readdirSync(packages)) {
  const assets = join(packages, name, "assets");
  if (existsSync(assets)) cpSync(assets, join(out, "assets"), { recursive: true });
}
