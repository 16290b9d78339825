export interface Sample {
  /** User and system time of a process and its children. */
  cpuMs: number;
  wallMs: number;
  peakMegabytes?: number;
}

export interface Timing extends Sample {
  /** The interface that was called, or the peer. */
  through: string;
  input: string;
  operation: string;
  runs: number;
}

export interface Figure {
  name: string;
  input: string;
  value: number;
  /** The design's upper limit. */
  limit?: number;
}

export type Row = Timing | Figure;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  const [low, high] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  if (low === undefined || high === undefined) throw new Error("Nothing was measured.");
  return (low + high) / 2;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function timingOf(
  label: Pick<Timing, "through" | "input" | "operation">,
  samples: readonly Sample[],
): Timing {
  const peaks = samples.flatMap(({ peakMegabytes }) => peakMegabytes ?? []);
  return {
    ...label,
    cpuMs: median(samples.map(({ cpuMs }) => cpuMs)),
    wallMs: median(samples.map(({ wallMs }) => wallMs)),
    peakMegabytes: peaks.length > 0 ? median(peaks) : undefined,
    runs: samples.length,
  };
}

/** What one more agent costs, so that start-up and static analysis are not counted. */
export function cpuMsPerAgent(...runs: [few: AgentRun, many: AgentRun]): number {
  const [few, many] = runs;
  return (many.cpuMs - few.cpuMs) / (many.agents - few.agents);
}

interface AgentRun {
  cpuMs: number;
  agents: number;
}

export function markdownOf(rows: readonly Row[]): string {
  const timings = rows
    .filter((row) => "operation" in row)
    .map(({ through, input, operation, cpuMs, wallMs, peakMegabytes, runs }) => [
      ...[through, input, operation],
      ...[cpuMs, wallMs, peakMegabytes, runs].map(rounded),
    ]);
  const figures = rows
    .filter((row) => "value" in row)
    .map(({ name, input, value, limit }) => {
      const verdict = limit === undefined ? "" : value <= limit ? " (met)" : " (missed)";
      return [name, input, rounded(value), rounded(limit) + verdict];
    });
  return [
    table(["Through", "Input", "Operation", "CPU ms", "Wall ms", "Peak MB", "Runs"], timings),
    table(["Figure", "Input", "Measured", "Limit"], figures),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function rounded(value: number | undefined): string {
  if (value === undefined) return "";
  const digits = value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString("en", digits);
}

function table(header: string[], rows: string[][]): string {
  if (rows.length === 0) return "";
  return [header, header.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
