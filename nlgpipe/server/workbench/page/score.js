// What an alternative's score is made of, and what sets it apart from a rival's.

import { html, signed } from "./dom.js";

const SHOWN = 8;
const TREES = { SP: "sp-tree", DSYNT: "DSyntS", SURFACE: "text" };
const AMOUNTS = { MIN: "the fewest", MAX: "the most", AVG: "the mean number of" };

function parts({ priors, rules }) {
  return [
    ...priors.map(({ score, name, source }) => ({ score, kind: "prior", says: name, origin: source ?? "" })),
    ...rules.map((rule) => ({ score: rule.score, ...glossed(rule), origin: `${rule.feature} ≥ ${rule.threshold}` })),
  ];
}

/** A rule in words. Its feature is one of SPoT's templates, filled with labels. */
function glossed({ feature, threshold }) {
  const [, set, template, rest] = feature.match(/^([A-Z]+)-(?:(TVL|SIS|ANC|LEAF|NGRAM)-)?(.*)$/s) ?? [];
  const [kind, labels, least] = [TREES[set] ?? "rule", rest?.split("*"), Number(threshold.toFixed(2))];
  const times = least > 1 ? `, ${least} times or more` : "";
  const [, operation, amount] = (!template && rest?.match(/^(.*)-(MIN|MAX|AVG)$/)) || [];
  if (amount) return { kind, says: `${AMOUNTS[amount]} acts under ${operation}: ${least} or more` };
  if (template === "ANC") return { kind, says: labels.join(" under ") + times };
  if (template === "SIS") return { kind, says: labels.join(" beside ") + times };
  if (template === "LEAF") return { kind, says: `starts with ${labels.join(", then ")}` };
  if (template !== "TVL") return { kind, says: `${rest ?? feature}: ${least} or more` };
  return { kind, says: (labels.length > 1 ? `${labels[0]} over ${labels.slice(1).join(", ")}` : `the node ${rest}`) + times };
}

/** The parts that only one of the two has. The rival's count against this one. */
function differences(own, rival) {
  const unmatched = [...rival];
  const isShared = (part) => {
    const at = unmatched.findIndex((other) => ["origin", "says", "score"].every((name) => other[name] === part[name]));
    return at >= 0 && unmatched.splice(at, 1);
  };
  const onlyOwn = own.filter((part) => !isShared(part));
  return [...onlyOwn, ...unmatched.map((part) => ({ ...part, score: -part.score, isLacked: true }))];
}

/** The rows add up to the score or, with a rival, to the lead over it. */
export function scoreTable(alternative, rival) {
  const found = rival ? differences(parts(alternative), parts(rival)) : parts(alternative);
  const rows = found.toSorted((a, b) => Math.abs(b.score) - Math.abs(a.score));
  const rest = rows.slice(SHOWN);
  const more = html(
    "tr",
    {},
    amountCell(rest.reduce((sum, { score }) => sum + score, 0)),
    html("td", { colspan: 3 }, html("button", { class: "link", click: () => more.replaceWith(...rest.map(row)) }, `${rest.length} more`)),
  );
  const total = html(
    "tr",
    { class: "total" },
    amountCell(alternative.score - (rival?.score ?? 0)),
    html("td", { colspan: 3 }, rival ? "the difference" : "the score"),
  );
  return html("table", { class: "score" }, html("tbody", {}, rows.slice(0, SHOWN).map(row), rest.length > 0 && more, total));
}

function row({ score, kind, says, origin, isLacked }) {
  return html(
    "tr",
    {},
    amountCell(score),
    html("td", { class: "muted" }, kind),
    html("td", {}, isLacked && html("em", {}, "lacks: "), says),
    html("td", { class: "source", title: origin }, origin),
  );
}

const amountCell = (score) => html("td", { class: `amount ${score < 0 ? "down" : "up"}` }, signed(score));
