import * as api from "./api.js";
import { keepFocus } from "./dock.js";
import { byId, element } from "./dom.js";
import { attempt } from "./errands.js";
import { giveUpSeats, mayLeave } from "./friends.js";
import { memory, remember } from "./memory.js";
import { adopt } from "./table.js";

const chooser = /** @type {HTMLDialogElement} */ (byId("chooser"));
const players = /** @type {HTMLInputElement} */ (byId("players"));
const rules = /** @type {HTMLInputElement} */ (byId("rules"));
const refusal = byId("chooser-error");

export function wireChooser() {
  byId("choose").addEventListener("click", async () => {
    players.value = memory.players.join(", ");
    rules.value = memory.rules;
    refusal.textContent = "";
    chooser.showModal();
    try {
      const presets = Object.entries(await api.presets());
      byId("presets").replaceChildren(...presets.map(([name, house]) => offer(name, house.description)));
    } catch (thrown) {
      refusal.textContent = api.asFailure(thrown).message;
    }
  });
  byId("new-table").addEventListener("submit", (event) => {
    event.preventDefault();
    choose(rules.value.trim() || memory.rules);
  });
}

/**
 * @param {string} name
 * @param {string} description
 */
function offer(name, description) {
  const title = element("b", "", name.replaceAll("-", " "));
  const button = element("button", "", title, " ", element("span", "", description));
  button.ariaCurrent = String(name === memory.rules);
  button.addEventListener("click", () => choose(name));
  return button;
}

/** @param {string} chosen */
async function choose(chosen) {
  const names = players.value.split(/[,،，、]/).map((name) => name.trim()).filter(Boolean);
  await attempt(refusal, async () => {
    if (mayLeave("Leave this table for a new one?")) {
      const opened = await api.open(chosen, names);
      await giveUpSeats();
      adopt(opened.id, opened);
      remember({ players: names });
      chooser.close();
      byId("choose").blur();
    }
  });
  keepFocus();
}
