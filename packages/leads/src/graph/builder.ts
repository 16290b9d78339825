import type { FunctionTerm } from "../lowering/term.js";
import { FOREIGN } from "../rules/api.js";
import { evaluate } from "./evaluate.js";
import { ANY_FIELD, type Graph, isInert } from "./graph.js";
import {
  type Condition,
  type Input,
  Node,
  type Origin,
  type Place,
  Routine,
  type Unit,
} from "./model.js";
import { type Variable, Variables } from "./variables.js";

/** Reads one file in order, keeping the function, the conditions and the variables in force. */
export class Builder {
  readonly variables: Variables;
  routine: Routine;
  when: Condition | undefined;
  /** False after `return`, `throw`, `break` or `continue`. */
  reachable = true;
  /** The listeners of each event that the file names. */
  readonly listeners = new Map<string, Node>();

  constructor(
    readonly graph: Graph,
    readonly unit: Unit,
    readonly importOf: (specifier: string, place: Place) => Node,
  ) {
    const top = new Routine(unit, undefined, "", "function", 1);
    this.routine = top;
    this.variables = new Variables(graph, (name, line) => {
      const node = new Node(top, line);
      graph.addApi(node, unit.apis.members.get(name) ?? FOREIGN);
      return node;
    });
  }

  at(line: number): Place {
    return { owner: this.routine, line };
  }

  node(line: number, origin?: Origin): Node {
    return new Node(this.routine, line, origin);
  }

  define(name: string, value: Node, constant = true): void {
    const variable = this.variables.declare(name, constant ? "constant" : "block");
    this.variables.write(variable, value, this.when);
  }

  read(name: string, line: number): Node {
    return this.variables.read(this.variables.find(name, line), this.routine, this.when);
  }

  assume(test: Node, outcome: Condition["outcome"]): void {
    this.when = { test, outcome, previous: this.when };
  }

  merge(inputs: Input[]): Node {
    const node = this.node(0, { type: "merge", inputs });
    for (const input of inputs) this.graph.connect(input.node, node, "copy", input.when);
    return node;
  }

  /** A new list that holds whatever the nodes do. */
  list(node: Node, items: Node[], when = this.when): Node {
    const field = this.graph.field(this.graph.allocate(node, "list"), ANY_FIELD);
    for (const item of items) this.graph.connect(item, field, "copy", when);
    return node;
  }

  branch(test: Node, whenTrue: () => Node, whenFalse: () => Node): Node {
    const { when, reachable } = this;
    const arms = [whenTrue, whenFalse].map((arm) => {
      this.when = { test, outcome: arm === whenTrue, previous: when };
      this.reachable = true;
      let node = test;
      const assignments = this.variables.explore(() => {
        node = arm();
      });
      return { node, assignments, when: this.when, reachable: this.reachable };
    });
    const open = arms.filter((arm) => arm.reachable);
    this.when = open.length === 1 ? open[0]?.when : when;
    this.reachable = reachable && open.length > 0;
    for (const variable of new Set(arms.flatMap((arm) => [...arm.assignments.keys()]))) {
      const inputs = arms.flatMap((arm) => {
        // What is assigned before a `break` is still seen after the loop.
        const node = arm.assignments.get(variable) ?? (arm.reachable && variable.value);
        return node ? { node, when: arm.when } : [];
      });
      this.join(variable, inputs);
    }
    return this.merge(open.map(({ node, when }) => ({ node, when })));
  }

  /** Code that may run any number of times, or not at all. */
  repeat(action: () => void): void {
    const { when, reachable } = this;
    const assignments = this.variables.explore(() => this.variables.inRegion(action));
    this.reachable = reachable;
    for (const [variable, node] of assignments) {
      if (variable.value)
        this.join(variable, [
          { node, when: this.when },
          { node: variable.value, when },
        ]);
      else if (!isInert(node)) this.variables.set(variable, node, true);
    }
  }

  private join(variable: Variable, inputs: Input[]): void {
    // The value from before may be stale inside a loop or a closure, which `read` makes up for.
    const before = variable.value;
    const fresh = inputs.map(({ node, when }) => ({
      node: node === before ? this.variables.read(variable, this.routine, this.when) : node,
      when,
    }));
    this.variables.set(variable, this.merge(fresh), true);
  }

  exit(node: Node): void {
    this.routine.exits.push({ node, when: this.when });
    this.graph.connect(node, this.routine.result, "copy", this.when);
  }

  function(term: FunctionTerm): Node {
    const { routine: outer, when } = this;
    const routine = new Routine(this.unit, outer, term.name, term.form, term.line);
    const node = this.node(term.line);
    const allocation = this.graph.allocate(node, "function", routine);
    this.graph.functions.push(allocation);
    this.repeat(() => {
      this.routine = routine;
      this.reachable = true;
      this.variables.inScope(true, () => this.body(term, node));
      this.routine = outer;
    });
    this.when = when;
    // What an old-style constructor sets on `this` counts, even if nothing here calls it.
    if (routine.self.watchers || routine.self.edges) this.graph.field(allocation, "prototype");
    return node;
  }

  private body(term: FunctionTerm, own: Node): void {
    const { routine } = this;
    if (term.form !== "arrow") this.define("this", routine.self);
    if (term.knowsItsName) this.define(term.name, own);
    for (const parameter of term.parameters) {
      const node = parameter.rest ? this.restFrom(routine.parameters.length) : this.node(term.line);
      if (!parameter.rest) routine.parameters.push({ ...parameter, node });
      this.define(parameter.name, node, false);
    }
    evaluate(this, term.body);
    if (this.reachable) this.exit(this.node(0, { type: "constant", value: null }));
  }

  /** The list of the arguments from a position on. */
  restFrom(position: number): Node {
    const { routine } = this;
    routine.rest ??= { from: position, node: new Node(routine, routine.line) };
    return this.list(this.node(0), [routine.rest.node]);
  }
}
