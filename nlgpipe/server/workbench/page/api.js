// Calls to the server. Addresses are relative, so that the page also works under a proxy's prefix.

import { byId } from "./dom.js";

let unlocking = null;

/** GET, or POST with a body. Throws an Error whose message is for the user. */
export async function call(route, body) {
  const token = sessionStorage.getItem("token");
  const response = await fetch(route, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: body && JSON.stringify(body),
  }).catch(() => Promise.reject(new Error("the server does not answer")));
  if (response.status === 401) {
    await (unlocking ??= askForToken(Boolean(token)));
    return call(route, body);
  }
  const answer = await response.json().catch(() => null);
  if (!response.ok || !answer) throw new Error(answer?.error ?? `the server answered with status ${response.status}`);
  return answer;
}

function askForToken(wasWrong) {
  const dialog = byId("unlock");
  const field = dialog.querySelector("input");
  dialog.querySelector("p").hidden = !wasWrong;
  dialog.onclose = () => unlocking && !dialog.open && dialog.showModal();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onsubmit = (event) => {
      event.preventDefault();
      sessionStorage.setItem("token", field.value);
      field.value = "";
      unlocking = null;
      dialog.close();
      resolve();
    };
  });
}
