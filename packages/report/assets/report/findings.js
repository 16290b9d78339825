import { counted, disclosure, element, grouped, styled } from "./dom.js";
import { writeUp } from "./write-up.js";

/** Rows are added a page at a time, which keeps the largest report quick. */
const PAGE_SIZE = 50;
const PRINTED_WRITE_UPS = 200;
const STATUS_FILTERS = new Map([
  ["Open", (finding) => finding.open],
  ["New", (finding) => finding.isNew],
]);

export function showFindings(section, findings) {
  const view = findingsView(findings);
  section.append(...view.nodes);

  const followAddress = () => {
    const state = new URLSearchParams(location.hash.slice(1));
    if (!["finding", "search", "severity", "status"].some((key) => state.has(key))) return false;
    const row = view.restore(state);
    (row ?? section).scrollIntoView();
    row?.firstChild.focus({ preventScroll: true });
    return true;
  };
  if (!followAddress())
    view.restore(
      new URLSearchParams(),
      findings.find(({ open }) => open),
    );

  addEventListener("hashchange", followAddress);
  addEventListener("beforeprint", view.expand);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, select")) return;
    event.preventDefault();
    view.filters.search.focus();
  });
}

function findingsView(findings) {
  const filters = filterControls(findings);
  const count = element("p", { className: "lead", role: "status" });
  const list = styled("div", "panel findings");
  const more = element("button", { type: "button", className: "more" }, "Show more");
  let matching = [];

  function showUpTo(length) {
    list.append(...matching.slice(list.children.length, length).map(findingRow));
    more.hidden = list.children.length === matching.length;
    const shown = more.hidden ? "" : `, the first ${list.children.length} shown`;
    count.textContent = `${counted(matching.length, "result")} of ${grouped(findings.length)}${shown}`;
  }

  function applyFilters() {
    matching = findings.filter(matcher(filters));
    list.replaceChildren();
    showUpTo(PAGE_SIZE);
  }

  /** Returns the row of the finding that the state names, opened. */
  function restore(
    state,
    opened = findings.find((each) => each.fingerprint === state.get("finding")),
  ) {
    filters.search.value = state.get("search") ?? "";
    filters.severity.value = state.get("severity") ?? "";
    filters.status.value =
      state.get("status") ?? ((opened?.open ?? findings[0].open) ? "Open" : "");
    if (findings.indexOf(opened) >= PAGE_SIZE) filters.search.value = opened.fingerprint;
    applyFilters();
    const row = list.children[matching.indexOf(opened)];
    row?.reveal();
    return row;
  }

  function expand() {
    showUpTo(matching.length);
    for (const row of [...list.children].slice(0, PRINTED_WRITE_UPS)) row.reveal();
  }

  const bar = element("div", { className: "filters", role: "search" }, Object.values(filters));
  bar.addEventListener("input", () => {
    applyFilters();
    const state = Object.entries(filters).map(([key, { value }]) => [key, value]);
    history.replaceState(null, "", `#${new URLSearchParams(state)}`);
  });
  more.addEventListener("click", () => {
    const { length } = list.children;
    showUpTo(length + PAGE_SIZE);
    list.children[length].firstChild.focus();
  });
  return { nodes: [bar, count, list, more], filters, restore, expand };
}

function filterControls(findings) {
  const distinct = (key) => [...new Set(findings.map((finding) => finding[key]))];
  const groups = [...STATUS_FILTERS]
    .filter(([, test]) => findings.some(test))
    .map(([name]) => name);
  const select = (label, values) =>
    element(
      "select",
      { ariaLabel: label },
      new Option(`Any ${label.toLowerCase()}`, ""),
      values.map((value) => new Option(value)),
    );
  return {
    search: element("input", {
      type: "search",
      ariaLabel: "Search findings",
      placeholder: "Search titles, files, CWEs and text ( / )",
    }),
    severity: select("Severity", distinct("severity")),
    status: select("Status", [...groups, ...distinct("status")]),
  };
}

function matcher({ search, severity, status }) {
  const words = search.value.toLowerCase().match(/\S+/g) ?? [];
  const hasStatus = STATUS_FILTERS.get(status.value) ?? ((each) => each.status === status.value);
  return (finding) =>
    (!severity.value || finding.severity === severity.value) &&
    (!status.value || hasStatus(finding)) &&
    words.every((word) => searchText(finding).includes(word));
}

function searchText(finding) {
  const { title, place, cwe, fingerprint, origin, description, passages, trace } = finding;
  finding.searchText ??= [
    [title, place, cwe, fingerprint, origin, description],
    passages.flatMap(({ paragraphs }) => paragraphs),
    trace.flatMap((step) => [step.place, step.scope]),
  ]
    .flat()
    .join("\n")
    .toLowerCase();
  return finding.searchText;
}

function findingRow(finding) {
  const { severity, estimate, title, place, cwe, status, isNew, open } = finding;
  const badge = styled(
    "span",
    `badge ${open ? severity : ""} ${estimate ? "estimate" : ""}`,
    severity.replace("informational", "info"),
    estimate && element("abbr", { title: "An estimate: nothing was reproduced" }, "est."),
  );
  const name = styled(
    "span",
    "name",
    element("b", {}, isNew && styled("span", "new", "New"), title),
    element("code", {}, [place, cwe].filter(Boolean).join(" · ")),
  );
  return disclosure("finding", [badge, name, styled("span", "status", status)], () =>
    writeUp(finding),
  );
}
