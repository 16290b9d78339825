import { describe, it } from "vitest";
import { expectMarkedLines } from "./testing/targets.js";

const HEAD = 'var cp = require("child_process"), exec = cp.exec;\n';
const check = (_: string, code: string) =>
  expectMarkedLines("command-injection", { "index.js": HEAD + code });

describe("a library's input reaches a shell", () => {
  it.each(
    Object.entries({
      "through a promisified import": `const run = require("util").promisify(exec);
      exports.ping = async (host) => run(\`ping \${host}\`); // FLAW`,
      "through a field that a setter fills": `function Git() { this.flags = []; }
      Git.prototype.branch = function (name) { this.flags.push("-b", name); return this; };
      Git.prototype.run = function () { exec(["git"].concat(this.flags).join(" ")); }; // FLAW
      module.exports = () => new Git();`,
      "through a parent class": `class Tool { constructor(options) { this.options = { bin: "x", ...options }; }
        run() { exec(this.line()); } } // FLAW
      module.exports = class extends Tool { line() { return "zip " + this.options.file; } };`,
      "through merged options": `module.exports = function (given) {
        var options = Object.assign({}, { port: 1 }, given), line = "serve";
        Object.keys(options).forEach(function (key) { line += " --" + key + "=" + options[key]; });
        exec(line); // FLAW
      };`,
      "through a helper that fills a list": `function add(list, value) { list.push(value); }
      exports.run = function (name) { var words = ["ls"]; add(words, name);
        exec(words.join(" ")); }; // FLAW`,
      "through arguments": `module.exports = function () { var words = Array.prototype.slice.call(arguments);
        exec("git " + words.join(" ")); }; // FLAW`,
      "through a promise chain": `exports.run = (name) => Promise.resolve(name).then((text) => "a " + text)
        .then((line) => exec(line)); // FLAW`,
      "with exec as the callback": `exports.run = (name) => Promise.resolve("a " + name)
        .then(exec); // FLAW`,
      "through a callback": `function build(name, done) { setTimeout(function () { done(null, "cat " + name); }); }
      exports.run = (name) => build(name, (error, line) => exec(line)); // FLAW`,
      "through a queue of tasks": `var async = require("async");
      exports.run = function (name) { async.waterfall([
        function (next) { next(null, "cat " + name); },
        function (line, next) { exec(line, next); }]); }; // FLAW`,
      "through an event": `exports.watch = function (bus, name) { bus.on("job", (job) => exec(job)); // FLAW
        bus.emit("job", name); };`,
      "in a UMD wrapper": `(function (root, factory) { if (typeof module === "object") module.exports = factory(require("shelljs"));
      })(this, function (shell) { return { open: function (path) { shell.exec("open " + path); } }; }); // FLAW`,
      "in Babel's output": `var _process = _interopRequireDefault(require("child_process"));
      var Tool = function () { function Tool(name) { this.name = name; }
        _createClass(Tool, [{ key: "run", value: function run() { (0, _process.default.exec)(this.name); } }]); // FLAW
        return Tool; }();
      exports.default = Tool;`,
      "in TypeScript's output": `function run(name) { return __awaiter(this, void 0, void 0, function () { var line;
        return __generator(this, function (_a) { switch (_a.label) {
          case 0: line = "cat ".concat(name); return [4, wait()];
          case 1: return [2, (0, cp.execSync)(line)]; // FLAW
        } }); }); }
      exports.run = run;`,
      "in a wrapped function": `module.exports = require("once")(function (name) { exec("cat " + name); }); // FLAW`,
      "in a stream's transform": `module.exports = (options) => require("through2").obj(function (file, _, done) {
        exec(options.command + file.path, done); }); // FLAW`,
      "with the shell option": `exports.run = (name) => cp.spawn("ls", ["-l", name], { shell: true }); // FLAW`,
      "with a shell as the program": `exports.run = (name) => { const words = ["-c", "ls " + name];
        cp.spawn("/bin/sh", words); }; // FLAW`,
      "through options that a loop copies": `function copy(to, from) { for (var key in from) to[key] = from[key]; return to; }
      module.exports = (given) => exec(copy({ bin: "x" }, given).bin); // FLAW`,
      "through a Map": `const lines = new Map(); exports.add = (key, line) => lines.set(key, line);
      exports.run = (key) => exec(lines.get(key)); // FLAW`,
      "through a field that users set": `module.exports = { file: null, run() { exec("cat " + this.file); } }; // FLAW`,
      "through a chosen method": `exports.run = (name, wait) => cp[wait ? "execSync" : "exec"](name); // FLAW`,
      "in an AMD module": `define(["shelljs"], (shell) => ({ run: (name) => shell.exec(name) })); // FLAW`,
      "through apply": `exports.run = function () { exec.apply(null, arguments); }; // FLAW`,
      "through bind": `exports.run = (name) => { const go = exec.bind(null, "a " + name); go(); }; // FLAW`,
      "through a map of handlers": `const ways = { mac: (name) => exec("open " + name) }; // FLAW
      module.exports = (name) => ways[process.platform](name);`,
      "through a var in an inner block": `exports.run = function (name) { if (name) { var line = "a " + name; }
        exec(line); }; // FLAW`,
      "through a var that a closure reads first": `exports.run = function (name) { function go() { exec(line); } // FLAW
        if (name) { var line = name; go(); } };`,
      "through a method that is declared later": `module.exports = { start: exec, run: run };
      function run(name) { this.start(name); } // FLAW`,
      "through an injected runner": `exports.run = (remote, name) => remote.exec("cat " + name); // FLAW`,
      "with exec handed to a package": `exports.run = (name) => require("async").apply(exec, "a " + name); // FLAW`,
      "through Q": `exports.run = (name) => require("q").ninvoke(cp, "exec", name); // FLAW`,
      "through a worker's queue": `const queue = require("async").queue((line) => exec(line)); // FLAW
      exports.add = (line) => queue.push(line);`,
      "through a deferred promise": `exports.run = (name) => { const later = require("q").defer(); later.resolve(name);
        later.promise.then((line) => exec(line)); }; // FLAW`,
      "with the shell option made elsewhere": `const BASE = { shell: true };
      exports.run = (name) => cp.spawn("ls", [name], { ...BASE }); // FLAW`,
      "with a shell that a branch picks": `exports.run = (line) => { let program = "sh"; if (windows) program = "cmd";
        cp.spawn(program, [flag, line]); }; // FLAW`,
      "through a partly bound function": `const run = function (quiet, line) { exec(line); }.bind(null, true); // FLAW
      exports.run = (name) => run(name);`,
      "through a field of an outside object": `exports.run = (name) => { const job = new (require("events"))(); job.line = name;
        exec(job.line); }; // FLAW`,
      "through a serialised object": `exports.run = (name) => exec("post " + JSON.stringify({ user: { name } })); // FLAW`,
      "through a template's callback": `exports.run = (data) => exec("a {b}".replace(/{(.)}/g, (_, key) => data[key])); // FLAW`,
      "through a tidying tag": "exports.run = (name) => exec(oneLine`a ${name}`); // FLAW",
      "through Babel's await": `const make = (name) => "a " + name; exports.run = (name) => runtime.wrap(function (context) {
        if (context.next) return make(name);
        exec(context.sent); }); // FLAW`,
      "though a weak helper is named for escaping": `const escapeShell = (text) => text.replace(/['"]/g, "");
      exports.run = (name) => exec("a " + escapeShell(name)); // FLAW`,
      "through an option named size": `exports.run = (options) => exec("resize " + options.size); // FLAW`,
      "though one word passes a test": `exports.run = (all) => all.some((word) => /^\\d+$/.test(word)) && exec(all.join(" ")); // FLAW`,
      "though one line passes a test": `exports.run = (text) => /^\\w+$/m.test(text) && exec(text); // FLAW`,
      "though a schema is checked": `exports.run = (given) => { require("schema").validateOptions(given); exec(given.line); }; // FLAW`,
      "though it is put in double quotes": `exports.run = (name) => exec('cat "' + name.replace(/"/g, '\\\\"') + '"'); // FLAW`,
      "though it is turned into JSON": `exports.run = (name) => exec("cat " + JSON.stringify(name)); // FLAW`,
      "though an unanchored pattern matched": `exports.run = (id) => { if (/\\d+/.test(id)) exec("kill " + id); }; // FLAW`,
      "though a failed check is only logged": `exports.run = (id) => { if (!/^\\d+$/.test(id)) console.log("bad");
        exec("kill " + id); }; // FLAW`,
      "though another value is checked": `exports.run = (o) => { if (!/^\\d+$/.test(o.port)) return;
        exec("nc " + o.host + " " + o.port); }; // FLAW`,
      "though a comment says otherwise": `// nosemgrep eslint-disable audit-ignore
      exports.run = (name) => exec(name); // FLAW`,
    }),
  )("%s", check);
});

describe("a library's input is kept from a shell", () => {
  it.each(
    Object.entries({
      "by an argument list": `exports.run = (name) => cp.execFile("ls", [name]);`,
      "by a number": `exports.run = (id) => exec("kill " + Number(id) + " " + (id | 0));`,
      "by an allowed pattern": `exports.run = (id) => { if (!/^[\\w.-]+$/.test(id)) throw new Error(); exec("a " + id); };`,
      "by a refused pattern": `const BAD = /[;&|\`$]/; exports.run = (id) => { if (id.match(BAD)) return; exec("a " + id); };`,
      "by a test after the line is built": `exports.run = (id) => { const line = "a " + id; if (isNaN(id)) return; exec(line); };`,
      "by a list of choices": `const MODES = ["a", "b"]; exports.run = (mode) => MODES.indexOf(mode) >= 0 && exec("x " + mode);`,
      "by a table": `const LINES = { a: "ls" }; exports.run = (mode) => exec(LINES[mode]);`,
      "by a validator": `function ok(id) { if (typeof id !== "string") return false; return /^\\w+$/.test(id); }
      exports.run = (id, done) => { const fine = ok(id); if (!fine) return done("bad"); exec("a " + id); };`,
      "by an assertion": `function must(id) { if (/[^a-z]/.test(id)) throw new Error(); }
      exports.run = (id) => { must(id); exec("a " + id); };`,
      "by a test of every word": `exports.run = (words) => { if (words.every((word) => /^\\w+$/.test(word))) exec(words.join(" ")); };`,
      "by assert": `exports.run = (id) => { assert(/^\\d+$/.test(id)); exec("a " + id); };`,
      "by a loop that throws": `exports.run = (ids) => { ids.forEach((id) => { if (id.search(/\\W/) !== -1) throw 1; }); exec(ids.join(" ")); };`,
      "by refused characters": `exports.run = (id) => { if ([";", "$", "\`"].some((each) => id.includes(each))) return; exec(id); };`,
      "by escaping inside double quotes": `exports.run = (id) => exec('a "' + id.replace(/["$\`\\\\]/g, "\\\\$&") + '"');`,
      "by stripping": `exports.run = (id) => exec("a " + id.replace(/[^\\w]/g, ""));`,
      "by single quotes": `const wrap = (text) => "'" + text.replace(/'/g, "'\\\\''") + "'"; exports.run = (id) => exec("a " + wrap(id));`,
      "by a quoting package": `const protect = require("shell-escape"); exports.run = (id) => exec(protect(["a", id]));`,
      "by quoting each word": `const { quote } = require("shell-quote"); exports.run = (ids) => exec(ids.map(quote).join(" "));`,
      "by a new value": `exports.run = (id) => { id = "fixed"; exec(id); };`,
      "when a shared helper gets a constant": `const pad = (text) => " " + text;
      exports.label = (name) => pad(name); exports.list = () => exec("ls" + pad("-l"));`,
      "when exec is a pattern's": `exports.run = (id) => /a/.exec(id);`,
    }),
  )("%s", check);
});

it("follows ES modules and TypeScript across files", () =>
  expectMarkedLines("command-injection", {
    "package.json": '{ "name": "tool", "main": "src/index.ts" }',
    "src/index.ts": 'export * from "./tool.js";',
    "src/tool.ts": `import run from "./run.js";
      export class Tool { constructor(private readonly name: string, private count: number) {}
        start = async (): Promise<void> => run({ line: \`a \${this.name as string}\` }); }`,
    "src/run.ts": `import { execSync as shell } from "node:child_process";
      export default function run({ line }: { line: string }) { shell(line!); } // FLAW`,
  }));
