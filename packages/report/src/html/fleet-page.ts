import { isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { groupDigits, plural } from "@audit/contracts";
import type { FleetRow, FleetSummary } from "../outline/fleet-summary.js";
import type { Tally } from "../outline/outline.js";
import { dollars, pathUrl, percent, spendText } from "../outline/wording.js";
import { REPORT_FILES } from "../report-files.js";
import { type Content, html, table } from "./html.js";
import { card, coverageFigure, severityCounts } from "./overview.js";
import { renderPage } from "./page.js";

export function renderFleetPage({ runs: rows, totals }: FleetSummary): string {
  const tallies = talliesOf(totals.findings);
  const open = tallies.reduce((total, { count }) => total + count, 0);
  const title = `Audit of ${plural(rows.length, "target")}`;
  const warnings = [
    totals.withoutModel > 0 && `No model reviewed ${plural(totals.withoutModel, "target")}.`,
    totals.incomplete > 0 &&
      `${plural(totals.incomplete, "run is", "runs are")} incomplete. Missing findings do not mean clean code.`,
  ];
  const body = html`<main><header>
${warnings.map((warning) => warning && html`<p class="warning">${warning}</p>`)}
<p class="eyebrow">${title}</p><h1>${plural(open, "open finding")}</h1>
<div class="cards">
${open > 0 && card("What to fix", severityCounts(tallies))}
${card("What was looked at", coverageFigure(totals), html`<p>${groupDigits(totals.linesReviewed)} of ${plural(totals.linesInScope, "line")} reviewed</p>`)}
${card("What it cost", html`<p class="figure">${costOf(totals)}</p><p>${spendText(totals.agents, totals.tokens, null)}</p>`)}
</div></header>
<section id="targets"><h2>Targets</h2>${table(["Target", "Open findings", "Run", "Reviewed", "Cost"], rows.map(cellsOf))}</section>
</main>`;
  return renderPage({ title, body, styles: ["page.css"], modules: [] });
}

function cellsOf(row: FleetRow): Content[] {
  const { target, folder, state, complete, error, linesInScope, linesReviewed } = row;
  const outcome =
    error ?? (row.unreviewed > 0 ? `${plural(row.unreviewed, "item")} unreviewed` : state);
  return [
    state ? html`<a href="${reportUrl(folder)}">${target}</a>` : target,
    severityCounts(talliesOf(row.findings)),
    complete
      ? row.reviewedByModel
        ? "complete"
        : "no model"
      : html`<b class="trouble">${outcome ?? "no result"}</b>`,
    linesInScope > 0 && percent(linesReviewed, linesInScope),
    state && costOf(row),
  ];
}

function talliesOf(findings: FleetRow["findings"]): Tally[] {
  return Object.entries(findings).flatMap(([name, count]) => (count > 0 ? [{ name, count }] : []));
}

function costOf({ costUsd }: Pick<FleetRow, "costUsd">): string {
  return costUsd === null ? "Unknown" : dollars(costUsd);
}

function reportUrl(folder: string): string {
  const url = isAbsolute(folder)
    ? pathToFileURL(folder).href
    : pathUrl(folder.replaceAll(sep, "/"));
  return `${url}/${REPORT_FILES.page}`;
}
