import { element, findingsLink, styled } from "./dom.js";
import { highlight } from "./highlight.js";

export function writeUp(finding) {
  const story = styled(
    "div",
    "story",
    finding.suppression && styled("p", "warning", finding.suppression),
    paragraph(finding.description),
    finding.passages.map(passage),
  );
  const evidence = styled(
    "div",
    "evidence",
    finding.trace.length > 0 && [
      subheading("Trace"),
      styled("ol", "trace", finding.trace.map(traceStep)),
    ],
    finding.reproduction && reproduction(finding.reproduction),
    finding.verdicts.length > 0 && [subheading("Verdicts"), ...finding.verdicts.map(verdict)],
  );
  const footer = element(
    "footer",
    {},
    findingsLink({ finding: finding.fingerprint }, "Link to this finding"),
    element("span", {}, `Raised by ${finding.origin}`),
    element("code", {}, finding.fingerprint),
  );
  return styled("div", "write-up", story, evidence.children.length > 0 && evidence, footer);
}

function subheading(text) {
  return element("h3", {}, text);
}

/** Backticks stay, because in a payload they are part of the point. */
function paragraph(text) {
  const parts = text.split(/(`[^`\n]+`)/);
  return styled(
    "p",
    "prose",
    parts.map((part, index) => (index % 2 ? element("code", {}, part) : part)),
  );
}

function passage({ label, paragraphs }) {
  const className = label === "Smallest fix" ? "fix" : "";
  return styled("div", className, subheading(label), paragraphs.map(paragraph));
}

function traceStep(step) {
  const heading = styled(
    "p",
    "step",
    element("b", {}, step.label),
    element("code", {}, step.place),
    step.scope && element("span", {}, `in ${step.scope}`),
  );
  return styled("li", step.kind, heading, paragraph(step.description), step.lines && excerpt(step));
}

function excerpt({ firstLine, lines, line }) {
  const indents = lines.filter((source) => source.trim()).map((source) => source.search(/\S/));
  const indent = Math.min(...indents);
  const rows = lines.map((source, offset) => {
    const number = firstLine + offset;
    const code = element("span", {}, highlight(source.slice(indent)));
    return styled(number === line ? "mark" : "span", "line", element("i", {}, `${number}`), code);
  });
  return styled("pre", "excerpt", rows);
}

function reproduction({ command, output, artifact }) {
  return [
    subheading("Reproduction"),
    styled("pre", "output", element("b", {}, `$ ${command}\n`), output),
    artifact && styled("p", "lead", "Evidence: ", element("code", {}, artifact)),
  ];
}

function verdict({ agent, role, decision, reason }) {
  const heading = styled(
    "p",
    "step",
    element("b", {}, decision.replaceAll("_", " ")),
    element("span", {}, `${role} · ${agent}`),
  );
  return styled("div", "verdict", heading, paragraph(reason));
}
