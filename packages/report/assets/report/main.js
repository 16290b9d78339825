import { showCoverage } from "./coverage.js";
import { showFindings } from "./findings.js";
import { showLedger } from "./ledger.js";
import { showTimeline } from "./timeline.js";

const readData = (id) => JSON.parse(document.getElementById(id).textContent);
const report = readData("report-data");
const timeline = readData("timeline-data");

const SECTIONS = {
  findings: (section) => showFindings(section, report.findings),
  coverage: (section) => showCoverage(section, report),
  ledger: (section) => showLedger(section, report),
  agents: (section) => timeline.length > 0 && showTimeline(section, timeline),
};
for (const [id, show] of Object.entries(SECTIONS)) {
  const section = document.getElementById(id);
  if (section) show(section);
}

addEventListener("beforeprint", () => {
  for (const group of document.querySelectorAll("#unreviewed details")) group.open = true;
});
