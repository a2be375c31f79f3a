// The list of alternatives, with the chosen one and the judge's ratings.

import { showDetail } from "./detail.js";
import { byId, html, marked, signed } from "./dom.js";
import { onRatingsChange, rate, ratingOf } from "./ratings.js";

const RATINGS = [1, 2, 3, 4, 5];
// How much of a row must show, in pixels, for a key to rate it.
const LEAST_IN_SIGHT = 24;
const list = byId("alternatives");
let turn = null;
let alternatives = [];
let chosen = 0;

const described = (value) => JSON.stringify(value, (name, part) => (name === "rating" ? undefined : part));

/** A new turn starts at the top. The same one keeps its chosen sentence, and each row says how far it has moved. */
export function showRanking(foundTurn, found) {
  const isSameTurn = described(foundTurn) === described(turn);
  // Rows that are replaced under the pointer lose its click.
  if (isSameTurn && described(found) === described(alternatives)) return showRatings();
  const earlier = new Map(isSameTurn ? alternatives.map(({ text }, n) => [text, [n, list.children[n].offsetTop]]) : []);
  const kept = isSameTurn ? found.findIndex(({ text }) => text === alternatives[chosen].text) : 0;
  [turn, alternatives] = [foundTurn, found];
  list.replaceChildren(...found.map((each, n) => row(each, n, isSameTurn ? moved(earlier.get(each.text), n) : null)));
  showRatings();
  choose(kept >= 0 ? kept : (unratedFrom(chosen) ?? chosen));
  if (!isSameTurn) list.scrollTop = byId("detail").scrollTop = 0;
  // Only the list is scrolled, since the user may be typing further up the page.
  const { offsetTop, offsetHeight } = list.children[chosen];
  list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight));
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

function row(alternative, n, move) {
  const button = (value) => html("button", { tabindex: -1, title: `Rate ${value}`, click: () => rate(turn, alternative, value) }, value);
  const style = ([name, isMet]) => html("span", { class: isMet ? "tag met" : "tag" }, isMet ? name : `not ${name}`);
  return html(
    "li",
    { click: () => choose(n) },
    html("span", { class: "rank" }, n + 1),
    html("span", { class: "wording" }, html("span", { class: "text" }, marked(alternative)), Object.entries(alternative.styles).map(style)),
    move,
    html("span", { class: "amount", title: "Score" }, signed(alternative.score)),
    html("span", { class: "stars writes" }, RATINGS.map(button)),
  );
}

export function showRatings() {
  alternatives.forEach((alternative, n) => {
    const given = ratingOf(alternative);
    const stars = list.children[n].lastChild;
    stars.dataset.state = given?.state ?? "";
    [...stars.children].forEach((button, at) => button.setAttribute("aria-pressed", RATINGS[at] === given?.rating));
  });
}

onRatingsChange(showRatings);

function choose(n) {
  chosen = Math.max(0, Math.min(n, alternatives.length - 1));
  [...list.children].forEach((item, at) => item.setAttribute("aria-current", at === chosen));
  showDetail(alternatives, chosen);
}

export function step(by) {
  list.getAnimations({ subtree: true }).forEach((sliding) => sliding.finish());
  choose(chosen + by);
  list.children[chosen].scrollIntoView({ block: "nearest" });
}

/** The first alternative without a rating from this place on, round to the top again. */
function unratedFrom(start) {
  return alternatives.map((_, n) => (start + n) % alternatives.length).find((n) => !ratingOf(alternatives[n]));
}

function isChosenInSight() {
  list.getAnimations({ subtree: true }).forEach((sliding) => sliding.finish());
  const [item, frame] = [list.children[chosen], list].map((element) => element.getBoundingClientRect());
  return Math.min(item.bottom, frame.bottom, innerHeight) - Math.max(item.top, frame.top, 0) >= LEAST_IN_SIGHT;
}

/** Rates the chosen alternative and moves on, past those already rated unless it was one of them. Returns any remark. */
export function rateChosen(value) {
  if (!isChosenInSight()) {
    step(0);
    return "Not rated: the chosen alternative was out of sight.";
  }
  const wasRated = ratingOf(alternatives[chosen]);
  rate(turn, alternatives[chosen], value);
  const next = wasRated ? chosen + 1 : unratedFrom(chosen);
  step((next ?? chosen) - chosen);
  return next === undefined ? "All are rated." : "";
}
