import { expect, it } from "vitest";
import { analysisOf, expectMarkedLines } from "./testing/targets.js";

it.each(
  Object.entries({
    "finds nested repetition": `exports.check = (text) => /^(\\w+\\s?)*$/.test(text); // FLAW`,
    "finds alternatives that overlap": `exports.check = (text) => /^(\\w|\\d)*$/.test(text); // FLAW`,
    "finds a trim that rescans": `exports.trim = (text) => text.replace(/^\\s+|\\s+$/g, ""); // FLAW`,
    "finds a pattern that is built from pieces": `const WORD = "[a-z]+", LINE = new RegExp(\`^(?:\${WORD} ?)+$\`);
    exports.check = (text) => LINE.exec(text.trim()); // FLAW`,
    "finds a pattern in a table": `const RULES = { plain: /^a$/, slow: /^(a*)*b/ };
    exports.check = (text) => Object.keys(RULES).find((name) => RULES[name].test(text)); // FLAW`,
    "finds a pattern in a list of rules": `const RULES = [${"{ pattern: /^a$/ }, ".repeat(60)}{ pattern: /^(a*)*b/ }];
    exports.check = (text) => { for (const { pattern } of RULES) if (text.match(pattern)) return 1; }; // FLAW`,
    "finds a pattern that a function makes": `const make = () => new RegExp(["^x", "(a+)+$"].join("|"), "g");
    exports.strip = (text) => text.split(make()); // FLAW`,
    "finds a pattern that a library only hands out": `module.exports = () => /^(a+)+$/g; // FLAW`,
    "finds runs that trade several characters": `exports.check = (text) => /^\\[(.*)\\]\\((.*)\\)/.exec(text); // FLAW`,
    "finds an opening that is never closed": `exports.strip = (text) => text.replace(/<!--[^]*?-->/g, ""); // FLAW`,
    "finds a run that can swallow its loop": `exports.check = (text) => /^(?:<.*?>)*$/.test(text); // FLAW`,
    "finds a pattern in a table of texts": `const ALL = ["^a$", "^(a+)+$"].map((source) => new RegExp(source));
    exports.check = (text) => ALL.some((each) => each.test(text)); // FLAW`,
    "finds a pattern that a helper wraps": `const whole = (source) => "^" + source + "$";
    exports.check = (text) => text.match(new RegExp(whole("(a+)+"))); // FLAW`,
    "finds a header that is split at padded commas": `exports.list = (message) => message.headers.via.split(/ *, */); // FLAW`,
    "passes over a setting that is split at padded commas": `exports.list = (setting) => setting.split(/ *, */);`,
    "passes over an opening that is its own closing": `exports.strip = (text) => text.replace(/"[^]*?"/g, "");`,
    "passes over a pattern that accepts any rest": `exports.cut = (text) => /^(?:[^/]*\\/)*([^/]*)\\/*$/.exec(text);`,
    "passes over a linear pattern": `exports.check = (text) => /^[a-z]+(-[a-z]+)*$/.test(text);`,
    "passes over a limited length": `const MAX = 256; exports.check = (text) => { if (text.length > MAX) return; return /^\\s*a?\\s*$/.test(text); };`,
    "passes over a cut text": `exports.check = (text) => /^\\s*a?\\s*$/.test(text.slice(0, 100));`,
    "passes over constant input": `exports.check = () => /^(a+)+$/.test("aaa");`,
    "passes over a malformed pattern": `exports.check = (text) => new RegExp("(a+").test(text);`,
  }),
)("%s", (_, code) => expectMarkedLines("redos", { "index.js": code }));

it("reports where the expression runs, with its definition in the trace", async () => {
  const { leads } = await analysisOf({
    "index.js":
      'const { NAME } = require("./patterns");\nexports.check = (text) => NAME.test(text);',
    "patterns.js": "\n\nexports.NAME = /^(a+)+$/;",
  });

  expect(leads).toMatchObject([{ file: "index.js", line: 2 }]);
  expect(leads[0]?.trace.at(-2)).toMatchObject({ file: "patterns.js", line: 3 });
});
