// What the page does: generating, retraining, following the server's files, and answering keys.

import { addEntry, amendEntry, turnInEntry } from "./address.js";
import { call } from "./api.js";
import { showComparison } from "./comparison.js";
import { byId, counted, tell } from "./dom.js";
import * as form from "./form.js";
import { rateChosen, showRanking, showRatings, step } from "./ranking.js";
import { allSent, expectRatings, judge } from "./ratings.js";
import { showStatus } from "./status.js";

const POLL_MS = 1000;
let setup = null;
let revision = null;
// The turn last asked for, the one whose alternatives are on the page, and the one in the other view.
let asked = null;
let shown = null;
let compared = null;
let pending = Promise.resolve();

/** Retraining and reloading go one at a time. */
function queued(work) {
  pending = pending.then(work).catch((error) => notify(error.message, true));
  return pending;
}

function notify(text, isError = false) {
  byId("notice").textContent = text;
  byId("notice").className = isError ? "down" : "";
}

const isLoading = () => document.body.getAttribute("aria-busy") === "true";

/** Goes to a turn. Until it has come, the list is still the last turn's, and no key rates it. */
function open(turn) {
  notify("");
  document.body.setAttribute("aria-busy", true);
  amendEntry(turn);
  return generate(turn);
}

/** Returns whether the turn is now on the page. */
async function generate(turn) {
  const request = (asked = { ...turn });
  const takeRatings = expectRatings(judge());
  const found = await call("workbench/alternatives", { ...turn, judge: judge() }).catch((error) => error);
  if (request !== asked) return false;
  document.body.setAttribute("aria-busy", false);
  shown = found instanceof Error ? null : (asked = { ...request, ...found.controls });
  tell(byId("error"), found.message);
  form.reflect(request, found.controls, found.overruled);
  showView();
  if (!shown) return false;
  amendEntry(shown, !found.withholds);
  tell(byId("fallback"), found.fallback);
  takeRatings(found.alternatives);
  showRanking(shown, found.alternatives);
  return true;
}

const isComparing = () => byId("comparison-tab").ariaSelected === "true";

function showView(comparing = isComparing()) {
  for (const [view, isOn] of Object.entries({ ranking: !comparing, comparison: comparing })) {
    byId(`${view}-tab`).ariaSelected = isOn;
    byId(view).hidden = !(isOn && shown);
  }
  if (comparing && shown && compared !== shown) showComparison((compared = shown), setup);
}

function retrain() {
  if (byId("retrain").disabled) return;
  byId("retrain").disabled = true;
  queued(async () => {
    notify("Retraining…");
    await allSent();
    const { ratings } = await call("workbench/ranker", {});
    const isServed = await follow();
    notify(`Retrained on ${counted(ratings, "rating")}.${isServed ? "" : " It will rank once the files are mended."}`);
  }).then(() => (byId("retrain").disabled = false));
}

/** Brings the page up to date with the server's files, and returns whether they load. */
async function follow() {
  const status = await call("workbench/status").catch((error) => error);
  const isDown = status instanceof Error;
  showStatus(status);
  if (isDown) {
    revision = null;
  } else if (!setup || (status.revision !== revision && !status.fault)) {
    await load();
    revision = status.revision;
  }
  return !isDown && !status.fault;
}

async function load() {
  const isFirst = !setup;
  const found = await call("workbench/setup");
  await form.offer(found, isFirst ? (turnInEntry() ?? found.examples[0]) : null);
  setup = found;
  byId("ranker").textContent = `ranker: ${setup.ranker ?? "default"}`;
  byId("rating").hidden = !setup.judge;
  document.body.classList.toggle("writable", Boolean(setup.judge));
  if (isFirst) byId("judge").value = localStorage.getItem("judge") || setup.judge || "";
  await (isFirst ? open(form.typedTurn()) : generate(asked));
  if (isFirst && document.activeElement === document.body) byId("alternatives").focus({ preventScroll: true });
}

function actionFor(key) {
  const anywhere = { "/": () => byId("acts").focus(), c: () => showView(!isComparing()) };
  if (!shown || isComparing()) return anywhere[key];
  if (setup.judge && /^[1-5]$/.test(key)) {
    return () => notify(isLoading() ? "Not rated: the next turn was still loading." : rateChosen(Number(key)));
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
  if (!setup) return;
  const turn = form.typedTurn();
  addEntry(turn);
  if ((await open(turn)) && isFinished) {
    byId("alternatives").focus({ preventScroll: true });
    step(0);
  }
});
addEventListener("popstate", () => {
  const turn = turnInEntry();
  if (!setup || !turn) return;
  form.fill(turn);
  open(form.typedTurn());
});
byId("ranking-tab").onclick = () => showView(false);
byId("comparison-tab").onclick = () => showView(true);
byId("retrain").onclick = retrain;
byId("judge").onkeydown = (event) => event.key === "Enter" && byId("alternatives").focus({ preventScroll: true });
byId("judge").onchange = () => {
  localStorage.setItem("judge", judge());
  showRatings();
  generate(asked);
};

for (;;) {
  if (!document.hidden || !setup) await queued(follow);
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
