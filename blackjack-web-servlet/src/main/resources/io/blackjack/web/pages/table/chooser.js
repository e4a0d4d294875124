/** Runs the Tables dialog, which opens a new table from a preset or from typed rules. */

import * as api from "./api.js";
import { keepFocus } from "./controls.js";
import { setTable } from "./current-table.js";
import { byId, element } from "./dom.js";
import { confirmLeaving, giveUpSeats } from "./players.js";
import { store, stored } from "./storage.js";
import { runDialogTask } from "./tasks.js";

/** The Latin, Arabic, full-width and ideographic commas. */
const COMMA = /[,،，、]/;

const dialog = /** @type {HTMLDialogElement} */ (byId("chooser"));
const playersField = /** @type {HTMLInputElement} */ (byId("players"));
const rulesField = /** @type {HTMLInputElement} */ (byId("rules"));
const errorLine = byId("chooser-error");

export function wireChooser() {
  byId("choose").addEventListener("click", async () => {
    playersField.value = stored.players.join(", ");
    rulesField.value = stored.rules;
    errorLine.textContent = "";
    dialog.showModal();
    try {
      const presets = Object.entries(await api.getPresets());
      const buttons = presets.map(([name, house]) => presetButton(name, house.description));
      byId("presets").replaceChildren(...buttons);
    } catch (thrown) {
      errorLine.textContent = api.asFailure(thrown).message;
    }
  });
  byId("new-table").addEventListener("submit", (event) => {
    event.preventDefault();
    switchToNewTable(rulesField.value.trim() || stored.rules);
  });
}

/**
 * @param {string} name
 * @param {string} description
 */
function presetButton(name, description) {
  const title = element("b", "", name.replaceAll("-", " "));
  const button = element("button", "", title, " ", element("span", "", description));
  button.ariaCurrent = String(name === stored.rules);
  button.addEventListener("click", () => switchToNewTable(name));
  return button;
}

/** @param {string} rules */
async function switchToNewTable(rules) {
  const names = playersField.value.split(COMMA).map((name) => name.trim()).filter(Boolean);
  await runDialogTask(errorLine, async () => {
    if (confirmLeaving("Leave this table for a new one?")) {
      const opened = await api.openTable(rules, names);
      await giveUpSeats();
      setTable(opened.id, opened);
      store({ players: names });
      dialog.close();
      byId("choose").blur();
    }
  });
  keepFocus();
}
