// Every element is made here, and a string only ever becomes a text node, so that no value can be markup.

export const byId = (id) => document.getElementById(id);

export const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child !== null && child !== undefined && child !== false));
  return element;
}

/** Shows an element with this text, or hides it if there is none. */
export function tell(element, text) {
  element.textContent = text ?? "";
  element.hidden = !text;
}

/** A text with its values marked. Spans count code points, which JavaScript's strings do not. */
export function marked({ text, spans }) {
  const points = [...text];
  let at = 0;
  const parts = spans
    .toSorted((a, b) => a.start - b.start)
    .flatMap(({ slot, start, end }) => [
      points.slice(at, start).join(""),
      html("mark", { title: slot }, points.slice(start, (at = end)).join("")),
    ]);
  return [...parts, points.slice(at).join("")];
}

export const signed = (number) => `${number < -0.005 ? "−" : "+"}${Math.abs(number).toFixed(2)}`;

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
