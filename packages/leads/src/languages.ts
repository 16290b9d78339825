import type { SyntaxNode } from "@audit/source";
import { lower as lowerGeneric } from "./lowering/generic.js";
import { lower as lowerJavaScript } from "./lowering/javascript.js";
import { lower as lowerPython } from "./lowering/python.js";
import type { Term } from "./lowering/term.js";
import { type Api, compileRules } from "./rules/api.js";
import { JAVASCRIPT_RULES } from "./rules/javascript.js";
import {
  C_RULES,
  CSHARP_RULES,
  GO_RULES,
  JAVA_RULES,
  PHP_RULES,
  RUBY_RULES,
  RUST_RULES,
} from "./rules/others.js";
import { PYTHON_RULES } from "./rules/python.js";
import type { Rules } from "./rules/rule.js";

export interface Language {
  lower(root: SyntaxNode): Term;
  readonly apis: Api;
  /** Without imports, a call finds its function by name alone. */
  followsImports: boolean;
}

function language(lower: Language["lower"], rules: Rules, followsImports: boolean): Language {
  let apis: Api | undefined;
  return {
    lower,
    followsImports,
    get apis() {
      apis ??= compileRules(rules);
      return apis;
    },
  };
}

const javascript = language(lowerJavaScript, JAVASCRIPT_RULES, true);

export const LANGUAGES = new Map<string, Language>([
  ["javascript", javascript],
  ["typescript", javascript],
  ["python", language(lowerPython, PYTHON_RULES, true)],
  ["go", language(lowerGeneric, GO_RULES, false)],
  ["java", language(lowerGeneric, JAVA_RULES, false)],
  ["php", language(lowerGeneric, PHP_RULES, false)],
  ["ruby", language(lowerGeneric, RUBY_RULES, false)],
  ["rust", language(lowerGeneric, RUST_RULES, false)],
  ["csharp", language(lowerGeneric, CSHARP_RULES, false)],
  ["cpp", language(lowerGeneric, C_RULES, false)],
]);
