import { defineConfig } from "tsdown";

// Everything is inlined, so that the package has no dependencies.
const shared = {
  tsconfig: "tsconfig.lib.json",
  deps: { onlyBundle: ["jsonc-parser"] },
  treeshake: { moduleSideEffects: false },
  // The default entry of jsonc-parser is UMD, which cannot be bundled.
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  fixedExtension: false,
  hash: false,
  report: false,
  checks: { legacyCjs: false, pluginTimings: false },
};

export default defineConfig([
  {
    ...shared,
    entry: "src/index.ts",
    outDir: "dist/lib",
    dts: true,
    copy: [{ from: "node_modules/jsonc-parser/LICENSE.md", rename: "jsonc-parser.LICENSE.md" }],
  },
  // CommonJS spares the command the start-up of Node's ES module loader.
  { ...shared, entry: "src/command/main.ts", outDir: "dist/bin", format: "cjs", dts: false },
]);
