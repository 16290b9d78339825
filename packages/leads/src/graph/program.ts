import type { ImportResolver, SourceFile, SyntaxNode } from "@audit/source";
import { LANGUAGES } from "../languages.js";
import { FOREIGN, memberOf } from "../rules/api.js";
import { Builder } from "./builder.js";
import { link } from "./calls.js";
import { evaluate } from "./evaluate.js";
import { Graph } from "./graph.js";
import { type Allocation, type Call, Node, type Place, type Routine, type Unit } from "./model.js";

/** Names that the standard libraries use too, so that the name alone proves nothing. */
const COMMON_NAME =
  /^(get|set|has|add|put|push|pop|map|find|filter|join|split|slice|replace|match|test|exec|then|catch|on|emit|end|send|write|read|close|parse|format|trim|concat|keys|values|items|append|update|delete|remove|toString|log|error|next|call|execute|query|)$/;

/** Most of an application is never reached by input. A file with none of these words starts none. */
const MAY_TAKE_INPUT =
  /\b(req|request|ctx|argv|parse_args|get_\w*argument|location|document|parseurl|autoescape|rejectUnauthorized)\b|\b(input\(|debug=|verify=)|Server\s*\(|@(Body|Query|Param|Headers|Cookies|Args)/;
const MAX_ROUNDS = 4;

/** All the files of a target as one graph. */
export class Program {
  readonly graph = new Graph();
  readonly units: Unit[] = [];
  private readonly modules = new Map<string, Node>();

  constructor(private readonly resolve: ImportResolver) {}

  addFile(file: SourceFile, language: string, root: SyntaxNode): void {
    const definition = LANGUAGES.get(language);
    if (!definition) return;
    const { graph } = this;
    const unit = {
      file,
      language,
      apis: definition.apis,
      uncheckedLines: new Set<number>(),
      patternEffort: 0,
    };
    this.units.push(unit);
    const builder = new Builder(
      graph,
      unit,
      (specifier, place) => this.importOf(unit, specifier, place),
      definition.followsImports && !MAY_TAKE_INPUT.test(file.text),
    );
    const [module, exports] = [builder.node(1), builder.node(1)];
    graph.allocate(exports, "object");
    const published = graph.field(graph.allocate(module, "object"), "exports");
    graph.connect(exports, published, "copy");
    const imported = this.exportsOf(file.path, builder.at(1));
    imported.origin = { type: "copy", of: published };
    graph.connect(published, imported, "copy");
    builder.define("<exports>", exports);
    builder.define("this", exports);
    builder.define("module", module, false);
    builder.define("exports", exports, false);
    builder.define("__dirname", builder.node(0, { type: "constant", value: "." }));
    evaluate(builder, definition.lower(root));
  }

  /** What importing a file gives, if it was read. */
  exportsAt(path: string): Node | undefined {
    return this.modules.get(path);
  }

  private exportsOf(path: string, { owner }: Place): Node {
    const node = this.modules.get(path) ?? new Node(owner, 0);
    this.modules.set(path, node);
    return node;
  }

  private importOf(unit: Unit, specifier: string, place: Place): Node {
    const node = new Node(place.owner, place.line);
    const paths = this.resolve(unit.file.path, specifier);
    for (const path of paths) this.graph.connect(this.exportsOf(path, place), node, "copy");
    if (paths.length > 0) return node;
    const names =
      unit.language === "python"
        ? specifier.split(".")
        : specifier.replace(/^node:/, "").split(/(?<=^lodash)[./]/);
    this.graph.addApi(
      node,
      specifier.startsWith(".") ? FOREIGN : names.reduce(memberOf, unit.apis),
    );
    return node;
  }

  solve(): void {
    this.graph.solve();
    for (let round = 0, calls = 0; round < MAX_ROUNDS && calls < this.graph.calls.length; round++) {
      calls = this.graph.calls.length;
      this.linkByName();
      // Outside code may call whatever it is handed.
      this.eachHandedOut((routine) => routine.build?.());
      this.graph.solve();
    }
    // What a function with no parameters returns is the point of handing it over.
    this.eachHandedOut(({ parameters, result }, call) => {
      if (parameters.length === 0 && !call.modelled)
        this.graph.connect(result, call.result, "derive");
    });
  }

  private eachHandedOut(action: (routine: Routine, call: Call) => void): void {
    for (const call of this.graph.calls) {
      if (call.targets.length > 0) continue;
      for (const { values } of call.operands) {
        if (!values) continue;
        for (const value of values)
          if (value.kind === "function" && value.routine) action(value.routine, call);
      }
    }
  }

  /** Injected services have no visible class. A method name that is defined once finds them. */
  private linkByName(): void {
    const { graph } = this;
    const onlyNamed = new Map<string | undefined, Allocation | undefined>();
    for (const each of graph.functions) {
      onlyNamed.set(each.routine?.name, onlyNamed.has(each.routine?.name) ? undefined : each);
    }
    for (const call of graph.calls) {
      const only =
        call.targets.length === 0 && !call.modelled ? onlyNamed.get(call.name) : undefined;
      if (!only || COMMON_NAME.test(call.name)) continue;
      const followsImports = LANGUAGES.get(call.owner.unit.language)?.followsImports;
      if (followsImports && (!call.receiver || call.callee.values)) continue;
      if (only.owner.unit.apis === call.owner.unit.apis) link(graph, call, only);
    }
  }
}
