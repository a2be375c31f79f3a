// The judges' ratings: those that the server has, those on their way to it, and those that it did not take.

import { call } from "./api.js";
import { byId, html } from "./dom.js";

// For each judge and alternative: { rating, state, time, text, body, problem }. The state is saving, saved or failed.
const ratings = new Map();
const keyOf = (judge, id) => `${id} ${judge}`;
let clock = 0;
let saving = Promise.resolve();
let changed = () => {};

export const judge = () => byId("judge").value;

export const ratingOf = ({ id }) => ratings.get(keyOf(judge(), id));

export const onRatingsChange = (listener) => (changed = listener);

/** Resolves once each rating given so far has been saved or refused. */
export const allSent = () => saving;

/** Call it before asking for alternatives, and its result with them. It keeps any rating that is newer than theirs. */
export function expectRatings(name) {
  const asked = clock;
  return (alternatives) => {
    for (const { id, rating } of alternatives) {
      const known = ratings.get(keyOf(name, id));
      if (known && (known.state !== "saved" || known.time > asked)) continue;
      if (rating) ratings.set(keyOf(name, id), { rating, state: "saved", time: 0 });
      else ratings.delete(keyOf(name, id));
    }
  };
}

export function rate(turn, { id, text }, rating) {
  const entry = { rating, text, body: { ...turn, judge: judge(), alternative: id, rating } };
  ratings.set(keyOf(judge(), id), entry);
  save(entry);
}

/** Ratings are sent one at a time, so that the file has them in the order given. */
function save(entry) {
  update(entry, { state: "saving" });
  saving = saving
    .then(() => call("workbench/ratings", entry.body))
    .then(
      () => update(entry, { state: "saved" }),
      (error) => update(entry, { state: "failed", problem: error.message }),
    );
}

const failed = () => [...ratings].filter(([, { state }]) => state === "failed");

function update(entry, change) {
  Object.assign(entry, change, { time: ++clock });
  show();
}

function show() {
  const lines = failed().map(([, { rating, text, problem }]) => html("li", {}, `${rating} for “${text}”: ${problem}`));
  byId("unsaved").hidden = !lines.length;
  byId("unsaved").querySelector("ul").replaceChildren(...lines);
  changed();
}

byId("resend").onclick = () => failed().forEach(([, entry]) => save(entry));
byId("discard").onclick = () => {
  failed().forEach(([key]) => ratings.delete(key));
  show();
};
addEventListener("beforeunload", (event) => {
  if ([...ratings.values()].some(({ state }) => state !== "saved")) event.preventDefault();
});
