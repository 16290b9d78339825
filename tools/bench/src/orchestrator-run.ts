// A process of its own, so that the peak memory is the orchestrator's.
import type { Figure } from "./figures.js";
import { benchOrchestrator } from "./orchestrator.js";

const { agents, cpuMsPerAgent, peakMegabytes, longTail } = await benchOrchestrator();
const input = `${agents} agents`;
const figures: Figure[] = [
  { name: "Host CPU per agent on the fake provider, ms", input, value: cpuMsPerAgent, limit: 1 },
  { name: "Peak memory on the fake provider, MB", input, value: peakMegabytes },
  { name: "Wall time above the best schedule, %", input, value: longTail.overheadPercent },
];
console.log(JSON.stringify(figures));
