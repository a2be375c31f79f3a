// The list of alternatives, with the chosen one and the judge's ratings.

import { showDetail } from "./detail.js";
import { byId, html, marked, signed } from "./dom.js";

const RATINGS = [1, 2, 3, 4, 5];
const list = byId("alternatives");
let alternatives = [];
let chosen = 0;

/** With `isSameTurn`, each alternative slides from its earlier place and says how far it has moved. */
export function showRanking(found, { isSameTurn, rate }) {
  const earlier = new Map(isSameTurn ? alternatives.map(({ text }, n) => [text, [n, list.children[n].offsetTop]]) : []);
  alternatives = found;
  list.replaceChildren(
    ...found.map((alternative, n) => row(alternative, n, earlier.size ? moved(earlier.get(alternative.text), n) : null, rate)),
  );
  found.forEach(showRating);
  choose(0);
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  found.forEach(({ text }, n) => {
    const distance = (earlier.get(text)?.[1] ?? list.children[n].offsetTop) - list.children[n].offsetTop;
    if (distance) list.children[n].animate({ translate: [`0 ${distance}px`, "0 0"] }, { duration: 700, easing: "ease-in-out" });
  });
}

function moved(before, now) {
  if (!before) return html("span", { class: "move up" }, "new");
  const rise = before[0] - now;
  if (!rise) return null;
  const attributes = { class: `move ${rise > 0 ? "up" : "down"}`, title: `was no. ${before[0] + 1}` };
  return html("span", attributes, `${rise > 0 ? "▲" : "▼"}${Math.abs(rise)}`);
}

function row(alternative, n, move, rate) {
  const button = (value) => html("button", { tabindex: -1, title: `Rate ${value}`, click: () => rate(alternative, value) }, value);
  return html(
    "li",
    { click: () => choose(n) },
    html("span", { class: "rank" }, n + 1),
    html("span", { class: "text" }, marked(alternative)),
    move,
    html("span", { class: "amount", title: "Score" }, signed(alternative.score)),
    html("span", { class: "stars writes" }, RATINGS.map(button)),
  );
}

export function showRating(alternative) {
  const buttons = list.children[alternatives.indexOf(alternative)]?.querySelectorAll("button") ?? [];
  buttons.forEach((button, n) => button.setAttribute("aria-pressed", RATINGS[n] === alternative.rating));
}

function choose(n) {
  chosen = Math.max(0, Math.min(n, alternatives.length - 1));
  [...list.children].forEach((item, at) => item.setAttribute("aria-current", at === chosen));
  showDetail(alternatives, chosen);
}

export function step(by) {
  if (!alternatives.length) return;
  choose(chosen + by);
  list.children[chosen].scrollIntoView({ block: "nearest" });
}

export const chosenAlternative = () => alternatives[chosen];
