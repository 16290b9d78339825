import { counted, element, findingsLink, legend, styled } from "./dom.js";

/** A cell shows the first of these that any of its units has. */
const UNIT_STATES = [
  { className: "candidate", sign: "!", label: "Raised a candidate", statuses: ["candidate"] },
  {
    className: "pending",
    sign: "…",
    label: "Not closed",
    statuses: ["planned", "in_progress", "blocked", "deferred"],
  },
  { className: "reviewed", sign: "✓", label: "Covered", statuses: ["covered"] },
  {
    className: "excluded",
    sign: "–",
    label: "Out of scope or not applicable",
    statuses: ["out_of_scope", "not_applicable"],
  },
];

export function showLedger(section, { units, findings }) {
  const titles = new Map(findings.map(({ fingerprint, title }) => [fingerprint, title]));
  const inspector = element("div", { className: "panel units", ariaLive: "polite" });
  const inspect = (cell) =>
    inspector.replaceChildren(...cell.map((unit) => unitDetail(unit, titles)));

  const rowKey =
    new Set(units.map(({ subsystem }) => subsystem)).size > 1 ? "subsystem" : "surface";
  const columns = [...new Set(units.map(({ attackClass }) => attackClass))].sort();
  const headings = [rowKey, ...columns].map((name) => element("th", { scope: "col" }, name));
  const rows = [...Map.groupBy(units, (unit) => unit[rowKey])].map(([name, row]) => {
    const cells = Map.groupBy(row, ({ attackClass }) => attackClass);
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      columns.map((column) =>
        element("td", {}, cells.has(column) && cellButton(cells.get(column), inspect)),
      ),
    );
  });

  const head = element("thead", {}, element("tr", {}, headings));
  section.append(
    styled(
      "p",
      "lead",
      `${counted(units.length, "unit")} of review by ${rowKey} and attack class. Choose a cell to see what was checked.`,
    ),
    legend(UNIT_STATES.map(({ className, label }) => [className, label])),
    styled("div", "panel scroll matrix", element("table", {}, head, element("tbody", {}, rows))),
    inspector,
  );
}

function cellButton(cell, inspect) {
  const { className, sign, label, statuses } =
    UNIT_STATES.find(({ statuses }) => cell.some(({ status }) => statuses.includes(status))) ??
    UNIT_STATES[1];
  const { length } = cell.filter(({ status }) => statuses.includes(status));
  const title = `${label}: ${length} of ${counted(cell.length, "unit")}`;
  const properties = {
    type: "button",
    className: `cell ${className}`,
    title,
    ariaLabel: title,
    onclick: () => inspect(cell),
  };
  return element(
    "button",
    properties,
    sign,
    cell.length > 1 && element("small", {}, ` ${length}/${cell.length}`),
  );
}

function unitDetail({ surface, boundary, attackClass, status, remarks, fingerprints }, titles) {
  const links = fingerprints
    .filter((finding) => titles.has(finding))
    .map((finding) => element("p", {}, findingsLink({ finding }, titles.get(finding))));
  return element(
    "div",
    {},
    styled(
      "p",
      "step",
      element("b", {}, status.replaceAll("_", " ")),
      [surface, boundary, attackClass].join(" · "),
    ),
    remarks.map((remark) => styled("p", "prose", remark)),
    links,
  );
}
