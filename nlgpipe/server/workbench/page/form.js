// The form that describes a turn.

import { call } from "./api.js";
import { byId, counted, html } from "./dom.js";

const [acts, domain, intent, example, locale, speech] = ["acts", "domain", "intent", "example", "locale", "speech"].map(byId);
const styleBoxes = () => [...byId("styles").querySelectorAll("input")];
let examples = [];

export function typedTurn() {
  const style = styleBoxes().filter((box) => box.checked).map((box) => box.value);
  const output = { locale: locale.value.trim() || null, speech: speech.value || null };
  return { acts: acts.value.trim(), domain: domain.value || null, intent: intent.value || null, style, ...output };
}

/** Shows what the server made of the turn, where that is not what was `asked`. Controls that it overrules are locked. */
export function reflect(asked, controls = {}, overruled = []) {
  const isShown = (other) => other.acts === asked.acts && (other.domain || null) === asked.domain;
  example.selectedIndex = examples.findIndex(isShown) + 1;
  for (const [name, control] of Object.entries({ domain, intent, style: byId("styles"), locale, speech })) {
    control.disabled = overruled.includes(name);
    control.title = control.disabled ? "Set in the turn's JSON" : "";
  }
  if (JSON.stringify({ ...asked, ...controls }) === JSON.stringify(asked)) return;
  fill({ ...controls, acts: acts.value.trim(), locale: controls.locale ?? "", speech: controls.speech ?? "" });
}

/** Offers what the server has now, and fills in the given turn or keeps the typed one. */
export async function offer(setup, given) {
  const { domains } = await call("v1/domains");
  const turn = given ?? typedTurn();
  examples = setup.examples;
  const groups = new Map(examples.map(({ group }) => [group, html("optgroup", { label: group })]));
  examples.forEach(({ group, title }) => groups.get(group).append(html("option", {}, title)));
  example.replaceChildren(html("option", { disabled: "" }, "Your own turn"), ...groups.values());

  const names = domains.toSorted((a, b) => a.localeCompare(b)).map((name) => new Option(name, name));
  domain.replaceChildren(...(setup.domain ? [] : [new Option("none", "")]), ...names);
  domain.dataset.default = setup.domain ?? "";

  const box = (value) => html("label", { class: "chip" }, html("input", { type: "checkbox", value }), value);
  byId("styles").lastChild.replaceChildren(...setup.styles.map(box));
  fill(turn);
}

export function fill(turn) {
  if (acts.value.trim() !== turn.acts) acts.value = turn.acts;
  choose(domain, turn.domain || domain.dataset.default);
  styleBoxes().forEach((box) => (box.checked = Boolean(turn.style?.includes(box.value))));
  // An example leaves these two as they are.
  locale.value = turn.locale ?? locale.value;
  speech.value = turn.speech ?? speech.value;
  describeDomain(turn.intent);
}

/** A name that the server spells otherwise, or has lost, is still the user's choice. */
function choose(select, name) {
  if (![...select.options].some((option) => option.value === name)) select.append(new Option(name, name));
  select.value = name;
}

async function describeDomain(chosenIntent) {
  const name = domain.value;
  // The turn can be read from the form at once, before the domain's other intents are known.
  choose(intent, chosenIntent || "");
  const found = name && (await call(`v1/domains/${encodeURIComponent(name)}`).catch(() => null));
  if (name !== domain.value) return;
  const { slots, intents } = found || { slots: [], intents: [] };
  const chosen = intent.value;
  intent.replaceChildren(new Option("none", ""), ...intents.map((each) => new Option(each, each)));
  choose(intent, chosen);
  const [summary, list] = byId("slots").children;
  byId("slots").hidden = !slots.length;
  summary.textContent = `${counted(slots.length, "slot")} in ${name}`;
  const entry = (slot) => html("span", { title: slot.values.join(", ") }, html("code", {}, slot.name), ` ${slot.type}`);
  list.replaceChildren(...slots.map(entry));
}

/** `generate` is told whether the user has finished with the form. */
export function onChange(generate) {
  byId("turn").onsubmit = (event) => {
    event.preventDefault();
    generate(true);
  };
  acts.onkeydown = (event) => {
    if (event.key === "Escape") byId("alternatives").focus();
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    generate(true);
  };
  example.onchange = () => {
    fill(examples[example.selectedIndex - 1]);
    generate(false);
  };
  domain.onchange = () => {
    describeDomain();
    generate(false);
  };
  intent.onchange = locale.onchange = speech.onchange = byId("styles").onchange = () => generate(false);
}
