// A process of its own, so that the peak memory is the orchestrator's.
import { benchOrchestrator } from "./orchestrator.js";

console.log(JSON.stringify(await benchOrchestrator()));
