import { renderFleetPage } from "./html/fleet-page.js";
import { type FleetRun, summariseFleet } from "./outline/fleet-summary.js";

/** An index page and a JSON summary of many runs, the worst first. */
export function renderFleetIndex(runs: readonly FleetRun[]): { html: string; json: string } {
  const summary = summariseFleet(runs);
  return { html: renderFleetPage(summary), json: `${JSON.stringify(summary, null, 2)}\n` };
}
