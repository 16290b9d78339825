import { groupBy, type LineRange, plural, sortedUnique } from "@audit/contracts";
import { digest } from "@audit/contracts/node";
import type { Lead } from "@audit/leads";
import { buildPacks, type Pack, renderRanges } from "@audit/source";
import { type AttackClass, classesFor, type Playbook } from "./playbook.js";
import type { Code, Subject } from "./subject.js";

const PROSE_OR_DATA = /(\.(md|txt|rst|adoc|csv|tsv|po|css|scss|less)|(^|\/)(LICENSE|AUTHORS))$/i;

/** A pack, with what a hunter needs beside it. A run with no model never renders one. */
export class Slice {
  readonly paths: string[];
  /** Best first. */
  readonly leads: Lead[] = [];
  private rendered: { source: string; digest: string; classes: AttackClass[] } | undefined;

  constructor(
    readonly pack: Pack,
    private readonly code: Code,
    private readonly playbook: Playbook,
  ) {
    this.paths = sortedUnique(pack.assigned.map(({ path }) => path));
  }

  get label(): string {
    const others = this.paths.length - 1;
    return others === 0 ? this.pack.id : `${this.pack.id} (+${plural(others, "file")})`;
  }

  /** The assigned lines, numbered. */
  get source(): string {
    return this.render().source;
  }

  /** Changes exactly when the assigned source does. */
  get digest(): string {
    return this.render().digest;
  }

  get classes(): AttackClass[] {
    return this.render().classes;
  }

  private render() {
    if (!this.rendered) {
      const source = renderRanges(this.code.snapshot, this.pack.assigned);
      const isProse = this.paths.every((path) => PROSE_OR_DATA.test(path));
      const classes = classesFor(this.playbook, source, isProse);
      this.rendered = { source, digest: digest(source), classes };
    }
    return this.rendered;
  }
}

export function cutSlices(
  code: Code,
  options: { scope: LineRange[]; leads: Lead[]; playbook: Playbook; maxTokens?: number },
): Pick<Subject, "slices" | "sliceAt"> {
  const { scope, leads, playbook, maxTokens } = options;
  const risks = new Map<string, number>();
  for (const { file, rank } of leads) risks.set(file, (risks.get(file) ?? 0) + rank);
  const risk = (path: string) => risks.get(path) ?? 0;
  const slices = buildPacks(code.snapshot, code.index, { scope, maxTokens, risk }).map(
    (pack) => new Slice(pack, code, playbook),
  );

  const owned = slices.flatMap((slice) => slice.pack.assigned.map((range) => ({ range, slice })));
  const owners = groupBy(owned, ({ range }) => range.path);
  const sliceAt = (path: string, line: number) =>
    owners.get(path)?.find(({ range }) => range.start <= line && line <= range.end)?.slice;

  // Under --diff a change may feed a sink that did not change, so any step places a lead.
  for (const lead of leads) {
    const steps = lead.trace.toReversed();
    steps
      .map(({ file, line }) => sliceAt(file, line))
      .find(Boolean)
      ?.leads.push(lead);
  }
  return { slices, sliceAt };
}
