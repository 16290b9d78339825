import { expect, it } from "vitest";
import { analysisOf } from "./testing/targets.js";

const RUN = 'const { exec } = require("child_process");\n';

it("ranks a request above a library's parameter, and gives one lead for a sink", async () => {
  const { leads } = await analysisOf({
    "index.js": `${RUN}exports.run = (line) => exec(line);
      exports.serve = (req, res) => exec(req.query.a + req.query.b + req.url);`,
  });

  expect(leads.map(({ line, severity }) => [line, severity])).toEqual([
    [3, "critical"],
    [2, "high"],
  ]);
});

it("gives the same leads for a file saved with a byte-order mark and CRLF", async () => {
  const text = `${RUN}exports.run = (name) => {\n  exec("ls " + name);\n};\n`;

  const clean = await analysisOf({ "index.js": text });
  const saved = await analysisOf({ "index.js": `\uFEFF${text.replaceAll("\n", "\r\n")}` });

  expect(clean.leads).toHaveLength(1);
  expect(saved.leads).toEqual(clean.leads);
});

it("places a secret without quoting it", async () => {
  const token = `ghp_${"a1B2c3D4e".repeat(4)}`;

  const { leads } = await analysisOf({ "config.js": `\nexports.token = "${token}";` });

  expect(leads).toMatchObject([{ cwe: "CWE-798", file: "config.js", line: 2 }]);
  expect(JSON.stringify(leads)).not.toContain(token.slice(4));
});

it("reaches an application's helpers through callbacks and injected services", async () => {
  const { leads } = await analysisOf({
    "app.js": `const tasks = require("./tasks");
      const app = require("express")();
      app.get("/", (req, res) => tasks.start(req.query.name));`,
    "tasks.js": `function finish(name) { this.shell.launchJob(name); }
      exports.start = (name) => require("queue").wait(name, finish);`,
    "shell.js": `${RUN}module.exports = class { launchJob(name) { exec(name); }\nunused(name) { exec(name); } };`,
  });

  expect(leads).toMatchObject([{ file: "shell.js", line: 2 }]);
});

it("folds the copies in other builds into the lead that the main file loads", async () => {
  const code = `${RUN}exports.run = (line) => exec(line);`;

  const { leads } = await analysisOf({
    "package.json": '{ "name": "tool", "main": "dist/cjs/index.js" }',
    "dist/amd/index.js": code,
    "dist/cjs/index.js": code,
  });

  expect(leads).toMatchObject([
    { file: "dist/cjs/index.js", description: expect.stringContaining("dist/amd/index.js:2") },
  ]);
});

it("passes over a flow that starts in a test", async () => {
  const { leads } = await analysisOf({
    "test/server.js": `${RUN}serve((req, res) => exec(req.url));`,
  });

  expect(leads).toEqual([]);
});

it.each([
  ["index.js", `${"(function () { if (a) { ".repeat(2000)}${"} })();".repeat(2000)}`],
  ["index.js", `x = ${"[a,\n".repeat(5000)}${"]".repeat(5000)};`],
  ["main.py", `x = ${"f(a,\n".repeat(5000)}${")".repeat(5000)}`],
  ["main.go", `package main\nfunc main() { ${"if a {\n".repeat(5000)}${"}".repeat(5000)} }`],
])("says so when %s is nested too deeply to read in full", async (path, text) => {
  const { notes } = await analysisOf({ [path]: text.replaceAll("{ ", "{\n") });

  expect(notes.join()).toContain(path);
});

it("follows a long chain of calls, and keeps its trace short", async () => {
  const chain = Array.from(
    { length: 5000 },
    (_, at) => `function f${at}(x) { return f${at + 1}(x); }`,
  );

  const { leads } = await analysisOf({
    "index.js": `${RUN}exports.run = f0;\n${chain.join("\n")}\nfunction f5000(x) { exec(x); }`,
  });

  expect(leads).toMatchObject([{ line: 5003 }]);
  expect(leads[0]?.trace).toHaveLength(12);
});

it("says which expressions were too large to check", async () => {
  const { notes } = await analysisOf({
    "index.js": `const WORDS =\n  /^(${"abc+|".repeat(150)}d)$/;\nexports.check = (text) => WORDS.test(text);${"\n// …".repeat(50)}`,
  });

  expect(notes.join()).toContain("index.js:2");
});

const DOUBLING = Array.from({ length: 39 }, (_, n) => `(?P<g${n + 1}>x(?P=g${n})(?P=g${n}))`);
const JOINS = Array.from({ length: 6 }, (_, n) => `a${n + 1} = [${"1,".repeat(60)}].join(a${n})`);

it.each([
  ["a.js", "exports.check = (text) => /(?:(?<a>x)|(?<a>y))\\k<a>/.test(text);"],
  ["b.js", `const a0 = "x", ${JOINS.join()}; exports.check = (text) => RegExp(a6).test(text);`],
  ["c.py", `import re; check = lambda text: re.search("(?P<g0>x)${DOUBLING.join("")}", text)`],
])("notes a hostile expression in %s, and goes on", async (path, code) => {
  const { notes } = await analysisOf({ [path]: code });

  expect(notes.join()).toContain(`${path}:1`);
});

it("leaves out a bundle's lead when the same line of its source has none", async () => {
  const run = 'require("child_process").exec(line);';
  const { leads } = await analysisOf({
    "index.js": `const line = "ls";\n${run}`,
    "dist/bundle.js": `exports.run = (line) => {\n${run}\n};`,
  });

  expect(leads).toEqual([]);
});

it("counts a file that is named like a test if the package loads it", async () => {
  const run = 'exports.run = (line) => require("child_process").exec(line);';
  const { leads } = await analysisOf({
    "index.js": 'module.exports = require("./commands/test");',
    "commands/test.js": run,
    "test/run.js": run,
  });

  expect(leads).toMatchObject([
    { file: "commands/test.js", title: "Command injection through child_process.exec" },
  ]);
});
