// What the page does: generating, rating, retraining, and following the server's files.

import { call } from "./api.js";
import { showComparison } from "./comparison.js";
import { byId, counted, tell } from "./dom.js";
import * as form from "./form.js";
import { chosenAlternative, showRanking, showRating, step } from "./ranking.js";

const POLL_MS = 1000;
let setup = null;
let revision = null;
// The turn last asked for, and the one whose alternatives are on the page, which is the one that a rating is about.
let asked = null;
let shown = null;
let compared = null;
let pending = Promise.resolve();

/** Writes and reloads go one at a time, so that retraining sees each rating typed before it. */
function inTurn(work) {
  pending = pending.then(work).catch((error) => notify(error.message, true));
  return pending;
}

function notify(text, isError = false) {
  byId("notice").textContent = text;
  byId("notice").className = isError ? "down" : "";
}

async function generate(turn) {
  const request = (asked = { ...turn });
  form.remember(turn);
  document.body.setAttribute("aria-busy", true);
  const found = await call("workbench/alternatives", { ...turn, judge: byId("judge").value }).catch((error) => error);
  if (request !== asked) return;
  document.body.setAttribute("aria-busy", false);
  const isSameTurn = JSON.stringify(request) === JSON.stringify(shown);
  shown = found instanceof Error ? null : request;
  tell(byId("error"), found.message);
  showView();
  if (!shown) return;
  tell(byId("fallback"), found.fallback);
  showRanking(found.alternatives, { isSameTurn, rate });
}

const isComparing = () => byId("comparison-tab").ariaSelected === "true";

function showView(comparing = isComparing()) {
  for (const [view, isOn] of Object.entries({ ranking: !comparing, comparison: comparing })) {
    byId(`${view}-tab`).ariaSelected = isOn;
    byId(view).hidden = !(isOn && shown);
  }
  if (comparing && shown && compared !== shown) showComparison((compared = shown), setup);
}

function rate(alternative, rating) {
  const body = { ...shown, judge: byId("judge").value, alternative: alternative.id, rating };
  inTurn(async () => {
    await call("workbench/ratings", body);
    alternative.rating = rating;
    showRating(alternative);
    notify("");
  });
}

function retrain() {
  if (byId("retrain").disabled) return;
  byId("retrain").disabled = true;
  inTurn(async () => {
    notify("Retraining…");
    const { ratings } = await call("workbench/ranker", {});
    const isServed = await follow();
    notify(`Retrained on ${counted(ratings, "rating")}.${isServed ? "" : " It will rank once the files are mended."}`);
  }).then(() => (byId("retrain").disabled = false));
}

/** Brings the page up to date with the server's files, and returns whether they are sound. */
async function follow() {
  const status = await call("workbench/status").catch((error) => error);
  const isDown = status instanceof Error;
  byId("files").textContent = isDown ? status.message : status.fault ? "an edit is broken" : "following the grammar files";
  byId("files").dataset.state = isDown || status.fault ? "bad" : "good";
  if (isDown) return false;
  byId("fault").hidden = !status.fault;
  byId("fault").firstElementChild.textContent = status.fault;
  if (!setup || (status.revision !== revision && !status.fault)) {
    await load();
    revision = status.revision;
  }
  return !status.fault;
}

async function load() {
  const isFirst = !setup;
  const found = await call("workbench/setup");
  await form.offer(found, isFirst ? (form.turnInAddress() ?? found.examples[0]) : null);
  setup = found;
  byId("ranker").textContent = `ranker: ${setup.ranker ?? "default"}`;
  byId("rating").hidden = !setup.judge;
  document.body.classList.toggle("writable", Boolean(setup.judge));
  byId("judge").value ||= localStorage.getItem("judge") || setup.judge || "";
  await generate(asked ?? form.typedTurn());
  if (isFirst && document.activeElement === document.body) byId("alternatives").focus({ preventScroll: true });
}

function actionFor(key) {
  const anywhere = { "/": () => byId("acts").focus(), c: () => showView(!isComparing()) };
  if (byId("ranking").hidden) return anywhere[key];
  if (setup.judge && /^[1-5]$/.test(key)) {
    return () => {
      rate(chosenAlternative(), Number(key));
      step(1);
    };
  }
  const by = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 }[key];
  return by ? () => step(by) : setup.judge && key === "r" ? retrain : anywhere[key];
}

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("textarea, input:not([type=checkbox]), dialog *");
  const isChoosing = event.target.matches("select") && !/^[1-5]$/.test(event.key);
  const action = !(isTyping || isChoosing || event.ctrlKey || event.metaKey || event.altKey) && actionFor(event.key);
  if (!action) return;
  event.preventDefault();
  // A key that is held down must not rate the whole list.
  if (!(event.repeat && /^[1-5r]$/.test(event.key))) action();
});

form.onChange(async (isFinished) => {
  notify("");
  await pending;
  await generate(form.typedTurn());
  if (isFinished && shown) byId("alternatives").focus({ preventScroll: true });
});
addEventListener("hashchange", async () => {
  const turn = form.turnInAddress();
  if (setup && turn) await form.fill(turn).then(() => generate(form.typedTurn()));
});
byId("ranking-tab").onclick = () => showView(false);
byId("comparison-tab").onclick = () => showView(true);
byId("retrain").onclick = retrain;
byId("judge").onchange = () => {
  localStorage.setItem("judge", byId("judge").value);
  inTurn(() => asked && generate(asked));
};

for (;;) {
  if (!document.hidden || !setup) await inTurn(follow);
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
