import { it } from "vitest";
import { expectMarkedLines } from "./testing/targets.js";

it.each(
  Object.entries({
    "finds a template that is compiled to a function": `module.exports = function (template) { var code = ["var out = '';"];
      template.replace(/{(\\w+)}/g, function (_, name) { code.push("out += " + name); });
      return new Function("data", code.join("")); }; // FLAW`,
    "finds a reviver that evaluates": `exports.parse = (text) => JSON.parse(text, (key, value) =>
      typeof value === "string" ? eval("(" + value + ")") : value); // FLAW`,
    "finds a script that runs in a context": `const vm = require("vm");
    module.exports = (code, box) => vm.runInNewContext("result = " + code, box); // FLAW`,
    "finds an alias of eval": `var run = eval; exports.get = (path) => run("o." + path); // FLAW`,
    "finds a function that is built by apply": `exports.make = (names, body) => Function.apply(null, names.concat(body)); // FLAW`,
    "finds a method added to a built-in": `String.prototype.run = function () { return eval(this.toString()); }; // FLAW`,
    "finds code in an object's values": `exports.revive = function (object) { for (var key in object)
      object[key] = eval(object[key]); }; // FLAW`,
    "finds a function's constructor": `const Make = Object.getPrototypeOf(async function () {}).constructor;
    exports.make = (body) => new Make(body); // FLAW`,
    "finds a transpiled spread": `exports.make = (all) => new (Function.prototype.bind.apply(Function, [null].concat(all)))(); // FLAW`,
    "finds what a package hands to a callback": `module.exports = () => require("through2")((chunk) => eval(chunk)); // FLAW`,
    "finds what a callback hands back": `exports.run = (text) => eval(require("walker").within(() => text)); // FLAW`,
    "passes over arithmetic": `exports.sum = (text) => /^[\\d+*() ]+$/.test(text) && eval(text);`,
    "passes over quoted text": `exports.make = (name) => new Function("o", "return o[" + JSON.stringify(name) + "]");`,
    "passes over constant code": `exports.root = (name) => Function("return this")()[name];`,
    "passes over a local function named eval": `function eval(node) { return node.value; } exports.run = (node) => eval(node);`,
  }),
)("%s", (_, code) => expectMarkedLines("code-injection", { "index.js": code }));
