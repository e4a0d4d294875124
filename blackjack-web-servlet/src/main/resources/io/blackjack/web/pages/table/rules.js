/** Runs the Rules dialog, which lists the table's rules and pay tables in the server's words. */

import { ensureTable } from "./current-table.js";
import { byId, element } from "./dom.js";
import { stored } from "./storage.js";
import { runTask } from "./tasks.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("house-rules"));

export function wireRules() {
  byId("show-rules").addEventListener("click", () => {
    // The stored rules need no task, so they also open during a deal or without a connection.
    if (stored.house?.lines) {
      showRules(stored.house.lines);
    } else {
      runTask(async () => showRules((await ensureTable()).view.house.lines));
    }
  });
}

/** @param {string[]} lines */
function showRules(lines) {
  byId("house").replaceChildren(...lines.map((line) => element("li", "", line)));
  dialog.showModal();
}
