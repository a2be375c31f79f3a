"use strict";
const { rows, examples } = JSON.parse(document.getElementById("data").textContent);
const [form, list, count, more] = ["filters", "list", "count", "more"].map((id) => document.getElementById(id));
const PAGE = 30;
let waiting = [];

const TESTS = {
  "": () => true,
  unseen: (outputs, example) => example.seen === false,
  differ: (outputs) => new Set(outputs.map((output) => output.text)).size > 1,
  slots: (outputs) => outputs.some((output) => output.error || Object.keys(output.slot_errors).length),
  fallback: (outputs) => outputs.some((output) => output.fallback),
  unmet: (outputs) => outputs.some((output) => Object.values(output.styles).includes(false)),
};

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

// Spans count code points, and a string's own indices do not.
function marked({ text, spans }) {
  const points = Array.from(text);
  const piece = (start, end) => points.slice(start, end).join("");
  const pieces = spans.flatMap(([start, end], n) => [piece(spans[n - 1]?.[1], start), element("mark", piece(start, end))]);
  return [...pieces, piece(spans.at(-1)?.[1])];
}

function remarks(output) {
  return [
    output.error && `Failed: ${output.error}`,
    output.fallback && `Fallback: ${output.fallback}`,
    ...Object.entries(output.slot_errors).map(([kind, number]) => `Values ${kind}: ${number}`),
    ...Object.entries(output.styles).map(([style, met]) => !met && `Style not met: ${style}`),
  ]
    .filter(Boolean)
    .map((text) => Object.assign(element("span", text), { className: "remark" }));
}

function article({ example, outputs }) {
  const turns = `${example.turns.toLocaleString("en")} turn${example.turns === 1 ? "" : "s"}`;
  const about = [example.domain, example.intent, example.seen === false && "unseen", turns].filter(Boolean);
  const lines = outputs.flatMap((o) => [element("dt", o.system), element("dd", ...marked(o), ...remarks(o))]);
  if (example.reference) lines.push(element("dt", "reference"), element("dd", element("i", example.reference)));
  return element("article", element("small", about.join(" · ")), element("code", example.acts), element("dl", ...lines));
}

function showMore() {
  list.append(...waiting.splice(0, PAGE).map(article));
  more.hidden = !waiting.length;
}

function filter() {
  const { search, domain, style, only } = Object.fromEntries(new FormData(form));
  const words = search.toLowerCase().split(/\s+/);
  waiting = examples
    .map((example) => ({
      example,
      outputs: example.outputs.map((output, n) => ({ ...output, ...rows[n] })).filter((o) => o.style === style),
    }))
    .filter(({ example, outputs }) => {
      const text = [example.acts, example.reference, ...outputs.map((output) => output.text)].join(" ").toLowerCase();
      return (!domain || example.domain === domain) && TESTS[only](outputs, example) && words.every((w) => text.includes(w));
    });
  count.value = `${waiting.length.toLocaleString("en")} of ${examples.length.toLocaleString("en")} examples`;
  list.replaceChildren();
  showMore();
}

for (const [name, values] of [["domain", examples.map((e) => e.domain).sort()], ["style", rows.map((row) => row.style)]]) {
  form.elements[name].append(...[...new Set(values)].filter(Boolean).map((value) => new Option(value, value)));
}
// A browser would restore the controls after Back without an event, so the page keeps their values itself.
for (const [name, value] of Object.entries(history.state ?? {})) form.elements[name].value = value;
form.addEventListener("input", () => {
  filter();
  history.replaceState(Object.fromEntries(new FormData(form)), "");
});
form.addEventListener("submit", (event) => event.preventDefault());
more.addEventListener("click", showMore);
filter();
