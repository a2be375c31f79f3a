// The chosen alternative: where its words were written, its two trees, and its score.

import { byId, html } from "./dom.js";
import { scoreTable } from "./score.js";
import { dsynts, spTree } from "./trees.js";

let isContrasted = false;

export function showDetail(alternatives, chosen) {
  const alternative = alternatives[chosen];
  const rivalNumber = chosen === 0 ? 1 : 0;
  const rival = alternatives[rivalNumber];
  const view = (label, contrasts) => {
    const click = () => {
      isContrasted = contrasts;
      showDetail(alternatives, chosen);
      byId("detail").querySelector("[aria-pressed=true]").focus();
    };
    return html("button", { "aria-pressed": contrasts === isContrasted, click }, label);
  };
  const views = rival && html("span", { class: "switch" }, view("In full", false), view(`Against no. ${rivalNumber + 1}`, true));
  const figure = (title, picture) => {
    const part = html("section", { class: "tree" }, html("h2", {}, title), html("figure", {}, picture));
    part.style.flexBasis = picture.style.minWidth;
    return part;
  };
  byId("detail").replaceChildren(
    html("p", { class: "phrases" }, alternative.phrases.map(phrase)),
    html("p", { class: "speech", title: "Speech" }, alternative.speech),
    html("div", { class: "trees" }, figure("Sp-tree", spTree(alternative.tree)), figure("DSyntS", dsynts(alternative.dsynts))),
    html("h2", {}, "The rules behind its score", views),
    scoreTable(alternative, isContrasted ? rival : null),
  );
}

function phrase({ text, source }) {
  return html("span", { title: source }, html("span", {}, text), html("small", {}, source.split(/[\\/]/).at(-1)));
}
