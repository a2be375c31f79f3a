// Whether the server's files are sound: whether they load, and then what `grammar check` makes of them.

import { call } from "./api.js";
import { byId, counted, html } from "./dom.js";

const FAULTS_SHOWN = 5;
let checked = null;

function show(state, text, faults = [], remark = "") {
  byId("files").dataset.state = state;
  byId("files").textContent = text;
  byId("fault").hidden = !faults.length;
  const lines = faults.slice(0, FAULTS_SHOWN).map((fault) => html("strong", {}, fault));
  byId("fault").replaceChildren(...lines, html("span", {}, remark));
}

/** `status` is the server's answer, or an Error. It is green only once the check has passed. */
export async function showStatus(status) {
  const state = status.message ?? status.revision;
  if (state === checked) return;
  checked = state;
  if (status instanceof Error) return show("bad", status.message);
  if (status.fault) return show("bad", "an edit is broken", [status.fault], "The last good version is still serving.");
  show("waiting", "checking the grammar files");
  const found = await call("workbench/check").catch((error) => error);
  if (state !== checked) return;
  if (found instanceof Error) show("bad", `the grammar was not checked: ${found.message}`);
  else if (!found.faults.length) show("good", "following the grammar files");
  else show("bad", `grammar check finds ${counted(found.faults.length, "fault")}`, found.faults, "This version is being served.");
}
