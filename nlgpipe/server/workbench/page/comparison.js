// One turn in every style, by every realizer.

import { call } from "./api.js";
import { byId, html, marked } from "./dom.js";

/** Each column fills when its realizer is done, so that a slow one holds up no other. */
export function showComparison(turn, { realizers, styles, default_styles: usual }) {
  const names = [usual.length ? `default: ${usual.join(", ")}` : "no style", ...styles];
  const columns = realizers.map((name) => names.map(() => html("td", { class: "muted", "data-realizer": name }, "…")));
  const head = html("tr", {}, html("td", {}), realizers.map((name) => html("th", { scope: "col" }, name)));
  const rows = names.map((name, n) => html("tr", {}, html("th", { scope: "row" }, name), columns.map((cells) => cells[n])));
  byId("comparison").replaceChildren(html("table", {}, html("thead", {}, head), html("tbody", {}, rows)));
  realizers.forEach(async (realizer, n) => {
    try {
      const { results } = await call("workbench/comparison", { ...turn, realizer });
      results.forEach((result, row) => columns[n][row].replaceWith(cell(realizer, result, row > 0 && results[0])));
    } catch (error) {
      columns[n].forEach((waiting) => waiting.replaceChildren());
      columns[n][0].append(html("p", { class: "caution" }, error.message));
    }
  });
}

function cell(realizer, result, plain) {
  const isUnmet = Object.values(result.styles).includes(false);
  const isRepeated = plain && plain.fallback === result.fallback;
  return html(
    "td",
    { class: plain && plain.text === result.text ? "same" : null, "data-realizer": realizer },
    marked(result),
    html("p", { class: "speech", title: "Speech" }, result.speech),
    isUnmet && html("span", { class: "tag" }, "not met"),
    result.fallback && isRepeated && html("span", { class: "tag", title: result.fallback }, "fallback"),
    result.fallback && !isRepeated && html("p", { class: "caution" }, `Fallback: ${result.fallback}`),
  );
}
