import { counted, disclosure, element, legend, placeBox, styled } from "./dom.js";

const ROLE_COLOURS = 6;
const SPEND_COLUMNS = 120;

export function showTimeline(section, attempts) {
  const duration = attempts.reduce((latest, { endMs }) => Math.max(latest, endMs), 1);
  const roles = [...new Set(attempts.map(({ role }) => role))];
  const colourOf = (role) => `role-${roles.indexOf(role) % ROLE_COLOURS}`;
  const keys = roles.map((role) => [colourOf(role), role]);
  if (attempts.some(hasFailed)) keys.push(["failed", "failed attempt"]);

  const ticks = [0, 0.25, 0.5, 0.75, 1].map((share) =>
    element("span", {}, clock(share * duration)),
  );
  const listAll = () => element("pre", {}, attempts.map(describeAttempt).join("\n"));
  section.firstChild.after(
    legend(keys),
    styled(
      "div",
      "panel timeline",
      laneChart(attempts, duration, colourOf),
      spendChart(attempts, duration),
      styled("p", "axis", ticks),
      disclosure("group", `List ${counted(attempts.length, "attempt")}`, listAll),
    ),
  );
}

function laneChart(attempts, duration, colourOf) {
  const freeAt = [];
  const lanes = attempts.map(({ startMs, endMs }) => {
    const free = freeAt.findIndex((time) => time <= startMs);
    const lane = free === -1 ? freeAt.length : free;
    freeAt[lane] = endMs;
    return lane;
  });
  const chart = element("div", { className: "lanes", role: "img", ariaLabel: "Agents over time" });
  chart.style.height = `${Math.min(freeAt.length * 18, 320)}px`;
  attempts.forEach((attempt, index) => {
    const className = hasFailed(attempt) ? "failed" : colourOf(attempt.role);
    const box = {
      x: attempt.startMs / duration,
      y: lanes[index] / freeAt.length,
      width: (attempt.endMs - attempt.startMs) / duration,
      height: 0.8 / freeAt.length,
    };
    chart.append(placeBox(element("span", { className, title: describeAttempt(attempt) }), box));
  });
  return chart;
}

/** Spend so far, in dollars where every finished attempt has a price and in tokens otherwise. */
function spendChart(attempts, duration) {
  const isPriced = attempts.every(({ tokens, costUsd }) => tokens === 0 || costUsd !== null);
  const spentBy = (time) =>
    attempts
      .filter(({ endMs }) => endMs <= time)
      .reduce((sum, { tokens, costUsd }) => sum + ((isPriced ? costUsd : tokens) ?? 0), 0);
  const format = (amount) => (isPriced ? `$${amount.toFixed(2)}` : counted(amount, "token"));
  const spent = spentBy(duration);
  const columns = Array.from({ length: SPEND_COLUMNS }, (_, index) => {
    const time = (duration * (index + 1)) / SPEND_COLUMNS;
    const amount = spentBy(time);
    const height = amount / spent;
    const column = element("span", { title: `${format(amount)} by ${clock(time)}` });
    return placeBox(column, {
      x: index / SPEND_COLUMNS,
      y: 1 - height,
      width: 1 / SPEND_COLUMNS,
      height,
    });
  });
  return (
    spent > 0 &&
    styled("div", "spend", columns, element("b", {}, `Spend, rising to ${format(spent)}`))
  );
}

function hasFailed({ outcome }) {
  return outcome !== "completed";
}

function describeAttempt({ role, label, startMs, endMs, outcome, tokens, costUsd }) {
  const cost = costUsd === null ? "" : `, $${costUsd.toFixed(3)}`;
  return `${clock(startMs)}–${clock(endMs)} ${role} ${label}: ${outcome}, ${counted(tokens, "token")}${cost}`;
}

function clock(milliseconds) {
  if (milliseconds < 10_000) return `${(milliseconds / 1000).toFixed(2)} s`;
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
