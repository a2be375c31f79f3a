// Drawing sp-trees and DSyntSs.

import { svg } from "./dom.js";

const [LINE, PADDING, GAP, SMALLEST_SCALE, LEAF_TEXT, LONGEST_LABEL] = [15, 5, 8, 0.75, 110, 40];
const ruler = document.createElement("canvas").getContext("2d");

export const spTree = (tree) => drawing("sp-tree", planNode(tree), 20);

export const dsynts = (tree) => drawing("DSyntS", syntaxNode(tree), 26);

function planNode({ operation, act, slot, form, text, children }) {
  if (operation) return { kind: "operation", lines: [line(operation)], title: text, children: children.map(planNode) };
  const lines = [line(act), ...(slot ? [line(slot)] : []), ...wrapped(text).map((part) => line(part, true))];
  return { kind: "act", lines, title: `${text}\nthe form ${form}`, children: [] };
}

function syntaxNode({ lexeme, category, features, relation, source, children }) {
  return {
    kind: category === "value" ? "value" : "word",
    lines: [line(lexeme || "∅"), ...wrapped(features.join(", ")).map((part) => line(part, true))],
    title: [lexeme || "not said", category, source].filter(Boolean).join("\n"),
    relation,
    children: children.map(syntaxNode),
  };
}

function line(whole, minor = false) {
  const points = [...whole];
  const text = points.length > LONGEST_LABEL ? `${points.slice(0, LONGEST_LABEL).join("")}…` : whole;
  ruler.font = `${minor ? "400 11px" : "600 12px"} ${getComputedStyle(document.body).fontFamily}`;
  return { text, minor, width: ruler.measureText(text).width };
}

function wrapped(text) {
  const lines = [];
  for (const word of text.match(/\S+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && line(longer, true).width <= LEAF_TEXT) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.length > 6 ? [...lines.slice(0, 5), "…"] : lines;
}

/** Gives each node its size and its `offset` from its parent. Returns the subtree's [left, right] on each row. */
function pack(node, heights, row = 0) {
  node.width = Math.max(24, ...node.lines.map(({ width }) => width)) + 3 * PADDING;
  node.height = node.lines.length * LINE + 2 * PADDING;
  heights[row] = Math.max(heights[row] ?? 0, node.height);
  const below = [];
  for (const child of node.children) {
    const outline = pack(child, heights, row + 1);
    const needed = outline.slice(0, below.length).map(([left], n) => below[n][1] + GAP - left);
    child.offset = needed.length ? Math.max(...needed) : 0;
    outline.forEach(([left, right], n) => (below[n] = [below[n]?.[0] ?? left + child.offset, right + child.offset]));
  }
  const middle = (node.children.at(-1)?.offset ?? 0) / 2;
  node.children.forEach((child) => (child.offset -= middle));
  return [[-node.width / 2, node.width / 2], ...below.map((edges) => edges.map((edge) => edge - middle))];
}

function drawing(name, root, rowGap) {
  const [heights, edges, nodes] = [[], [], []];
  const outline = pack(root, heights).flat();
  const [left, right] = [Math.min(...outline) - GAP, Math.max(...outline) + GAP];

  (function draw(node, x, y, row) {
    nodes.push(box(node, x, y));
    const next = y + heights[row] + rowGap;
    for (const child of node.children) {
      const to = x + child.offset;
      const turn = next - rowGap * 0.7;
      edges.push(svg("path", { d: `M${x} ${y + node.height}V${turn}H${to}V${next}` }));
      if (child.relation) edges.push(svg("text", { class: "relation", x: to + 4, y: next - 5 }, child.relation));
      draw(child, to, next, row + 1);
    }
  })(root, 0, 1, 0);

  const [width, height] = [right - left, heights.reduce((sum, each) => sum + each + rowGap, 2 - rowGap)];
  const picture = svg("svg", { viewBox: `${left} 0 ${width} ${height}`, role: "img", "aria-label": name }, edges, nodes);
  Object.assign(picture.style, { maxWidth: `${width}px`, minWidth: `${width * SMALLEST_SCALE}px` });
  return picture;
}

function box({ kind, lines, title, width, height }, x, y) {
  const baseline = (n) => y + PADDING + LINE * n + 11.5;
  return svg(
    "g",
    { class: kind },
    svg("title", {}, title),
    svg("rect", { x: x - width / 2, y, width, height, rx: kind === "operation" ? height / 2 : 5 }),
    lines.map(({ text, minor }, n) => svg("text", { x, y: baseline(n), class: minor ? "minor" : null }, text)),
  );
}
