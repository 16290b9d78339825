import type { LineRange } from "@audit/contracts";
import type { CodeSymbol, EntryPoint } from "../code-index.js";
import { append, groupBy, memoize } from "../collections.js";
import type { Attachment, Definition, FarGuard, FileFacts, Route, Use } from "../extract/facts.js";
import type { Linker } from "../linker.js";
import { joinPatterns } from "./patterns.js";

interface Guard {
  file: FileFacts;
  use: Use;
}

/** What a request has been through when it reaches a router. */
interface Approach {
  prefix: string;
  guards: Guard[];
  /** The lines that mount the router. */
  mounts: LineRange[];
}

/** A router of one file, or all routes in some of its lines, served under another router. */
interface Mount {
  file: FileFacts;
  attachment: Attachment;
  /** The uses of the same call that come before the mounted one. */
  guards: Use[];
  target: string | { start: number; end: number };
}

const DIRECT: Approach[] = [{ prefix: "", guards: [], mounts: [] }];
const MAX_APPROACHES = 3;
const MAX_GUARDS = 40;
const MAX_ATTACHMENTS = 500;
const MAX_DEPTH = 8;
const GUARD_BASE = /Required|Permission|Auth|PassesTest/;

/** Gives each route its full path, its handler, and every guard on the way to it, across files. */
export class RouteLinker {
  private readonly mounts = new Map<FileFacts, Mount[]>();
  private readonly farGuards: (Guard & FarGuard)[];
  private readonly mounted = new Set<Use>();
  private readonly approaches = new Map<Mount, Approach[]>();

  constructor(
    private readonly files: readonly FileFacts[],
    private readonly linker: Linker,
  ) {
    this.farGuards = files
      .flatMap((file) => file.farGuards.map((far) => ({ ...far, file })))
      .slice(0, MAX_ATTACHMENTS);
    for (const file of files) {
      for (const attachment of file.attachments.slice(0, MAX_ATTACHMENTS)) {
        this.addMounts(file, attachment);
      }
    }
  }

  entryPoints(): EntryPoint[] {
    return this.files.flatMap((file) => file.routes.flatMap((route) => this.link(file, route)));
  }

  private link(file: FileFacts, route: Route): EntryPoint[] {
    const definition = route.handler && this.definitionOf(file, route.handler, true);
    if (route.implied && definition?.symbol.kind !== "function") return [];
    const own = [
      ...this.farGuards.filter((far) => applies(far, route, definition)),
      ...route.guards.map((use) => ({ file, use })),
      ...(definition ? this.declaredGuards(definition) : []),
    ];
    const { path, start, end } = route;
    return this.approachesTo(file, route.router, start, route.pattern, MAX_DEPTH).map(
      (approach) => {
        const guards = [...approach.guards, ...own].slice(-MAX_GUARDS);
        return {
          kind: "route",
          name: `${route.method} ${joinPatterns(approach.prefix, route.pattern)}`,
          path,
          line: start,
          guards: [...new Set(guards.map(({ use }) => use.text))],
          handler: definition?.symbol,
          guardSymbols: [
            ...new Set(guards.flatMap((guard) => this.symbolsOf(guard.use, guard.file))),
          ],
          wiring: [
            { path, start, end },
            ...approach.mounts,
            ...guards.map((guard) => lineOf(guard.file, guard.use.line)),
          ],
        };
      },
    );
  }

  private readonly guardSymbols = new Map<Use, CodeSymbol[]>();

  private symbolsOf(use: Use, file: FileFacts): CodeSymbol[] {
    const symbols =
      this.guardSymbols.get(use) ??
      (use.symbol
        ? [use.symbol]
        : [use.chain, ...use.wrapped].flatMap(
            (chain) => this.linker.resolve(file, chain, use.line)?.symbol ?? [],
          ));
    this.guardSymbols.set(use, symbols);
    return symbols;
  }

  /** In `wrap(f)` the handler is `f` rather than the wrapper. */
  private definitionOf(file: FileFacts, use: Use, innermost: boolean): Definition | undefined {
    if (use.symbol) return this.bySymbol(file).get(use.symbol);
    for (const chain of innermost ? [use.chain, ...use.wrapped].reverse() : [use.chain]) {
      const found = chain.length > 0 ? this.linker.resolve(file, chain, use.line) : undefined;
      if (found) return found;
    }
    return undefined;
  }

  private readonly bySymbol = memoize(
    (file: FileFacts) => new Map(file.definitions.map((entry) => [entry.symbol, entry])),
  );
  private readonly routesByRouter = memoize((file: FileFacts) =>
    groupBy([...file.routes, ...file.attachments], ({ router }) => router),
  );

  /** Decorators of the handler, and what its class and that class's ancestors declare. */
  private declaredGuards(handler: Definition): Guard[] {
    const lineage = handler.owner?.symbol.kind === "class" ? [handler, handler.owner] : [handler];
    let guards: Guard[] = [];
    for (const { symbol, bases } of lineage) {
      const file = this.linker.fileOf(symbol);
      for (const chain of lineage.length < MAX_DEPTH ? bases : []) {
        const base = this.linker.resolve(file, chain, symbol.start);
        if (base && !lineage.includes(base)) lineage.push(base);
        const text = chain.join(".");
        if (GUARD_BASE.test(text))
          guards.push({ file, use: { text, chain, wrapped: [], line: symbol.start } });
      }
    }
    for (const { symbol, guards: filters } of lineage.reverse()) {
      for (const { guard, only, except, skip } of filters.slice(0, MAX_GUARDS)) {
        if (except?.includes(handler.name) || (only && !only.includes(handler.name))) continue;
        if (skip) guards = guards.filter(({ use }) => use.text !== guard.text);
        else guards.push({ file: this.linker.fileOf(symbol), use: guard });
      }
    }
    return guards;
  }

  private addMounts(file: FileFacts, attachment: Attachment): void {
    const guards: Use[] = [];
    for (const use of attachment.uses.slice(-MAX_GUARDS)) {
      const found = use.symbol ? undefined : this.routerBehind(file, use, attachment);
      if (found) {
        this.mounted.add(use);
        append(this.mounts, found[0], { file, attachment, guards: [...guards], target: found[1] });
      } else guards.push(use);
    }
  }

  private routerBehind(
    file: FileFacts,
    use: Use,
    { router }: Attachment,
  ): [FileFacts, Mount["target"]] | undefined {
    const name = use.chain.filter((part) => part !== "routes" && part !== "middleware").join(".");
    if (name && name !== router && this.routesByRouter(file).has(name)) return [file, name];
    const symbol = this.definitionOf(file, use, false)?.symbol;
    if (symbol) {
      const home = this.linker.fileOf(symbol);
      const within = (line: number) => symbol.start <= line && line <= symbol.end;
      const serves =
        home.routes.some(({ start }) => within(start)) ||
        home.attachments.some(({ line }) => within(line));
      return serves ? [home, symbol] : undefined;
    }
    const home = this.linker
      .filesAlong(file, use.chain)
      .find(({ routes, attachments }) => routes.length + attachments.length > 0);
    return home && [home, { start: 1, end: Infinity }];
  }

  /** The ways to a line that registers `pattern` on a router, with that router's own guards. */
  private approachesTo(
    file: FileFacts,
    router: string,
    line: number,
    pattern: string,
    depth: number,
  ): Approach[] {
    const guards = file.attachments
      .slice(0, MAX_ATTACHMENTS)
      .filter(
        (attachment) =>
          attachment.router === router &&
          attachment.reach.start <= line &&
          line <= attachment.reach.end &&
          covers(attachment.prefix, pattern) &&
          !attachment.uses.some((use) => this.mounted.has(use)),
      )
      .flatMap(({ uses }) => uses.map((use) => ({ file, use })));
    const all = depth === 0 ? [] : (this.mounts.get(file) ?? []);
    const named = all.filter(({ target }) => target === router);
    const around = all.filter(
      ({ target }) => typeof target !== "string" && target.start <= line && line <= target.end,
    );
    // A router that is created with a prefix, on no other router, is still mounted with its file.
    const created = named.filter(({ attachment }) => attachment.router === "").slice(0, 1);
    const attached = named.filter(({ attachment }) => attachment.router !== "");
    const outer = (attached.length > 0 ? attached : around).slice(0, MAX_APPROACHES);
    const approaches = outer.flatMap((mount) => this.through(mount, depth - 1));
    return (approaches.length > 0 ? approaches : DIRECT)
      .slice(0, MAX_APPROACHES)
      .map((approach) => created.reduce(extended, approach))
      .map((approach) => ({
        ...approach,
        guards: [...approach.guards, ...guards].slice(-MAX_GUARDS),
      }));
  }

  private through(mount: Mount, depth: number): Approach[] {
    const known = this.approaches.get(mount);
    if (known) return known;
    // Routers that mount each other find this, and so end their circle.
    this.approaches.set(mount, []);
    const { router, line, prefix } = mount.attachment;
    const approaches = this.approachesTo(mount.file, router, line, prefix, depth).map((approach) =>
      extended(approach, mount),
    );
    this.approaches.set(mount, approaches);
    return approaches;
  }
}

function extended(approach: Approach, { file, attachment, guards }: Mount): Approach {
  return {
    prefix: joinPatterns(approach.prefix, attachment.prefix),
    guards: [...approach.guards, ...guards.map((use) => ({ file, use }))],
    mounts: [...approach.mounts, lineOf(file, attachment.line)],
  };
}

function applies({ target, method }: FarGuard, route: Route, handler?: Definition): boolean {
  if (target === handler?.owner?.name) return true;
  if (method !== "ANY" && method !== route.method) return false;
  const shape = (pattern: string) => joinPatterns(pattern, "/").replace(/:\w+/g, ":");
  const exact = method !== "ANY" && !target.endsWith("*");
  return exact ? shape(target) === shape(route.pattern) : covers(target, route.pattern);
}

function covers(prefix: string, pattern: string): boolean {
  const folder = joinPatterns(prefix.replace(/\*$/, ""), "/");
  return joinPatterns(pattern, "/").startsWith(folder);
}

function lineOf({ path }: FileFacts, line: number): LineRange {
  return { path, start: line, end: line };
}
