import * as api from "./api.js";
import { keepFocus } from "./dock.js";
import { byId, element } from "./dom.js";
import { memory } from "./memory.js";

const chooser = /** @type {HTMLDialogElement} */ (byId("chooser"));
const players = /** @type {HTMLInputElement} */ (byId("players"));

let waiting = false;

/** @param {(rules: string, players: string[]) => Promise<void>} sitDown rejects with the server's refusal */
export function wireChooser(sitDown) {
  byId("close-chooser").addEventListener("click", () => chooser.close());
  byId("choose").addEventListener("click", () => {
    players.value = memory.players.join(", ");
    chooser.showModal();
    attempt(async () => {
      const presets = Object.entries(await api.presets());
      byId("presets").replaceChildren(...presets.map(([name, house]) => offer(name, house.description, sitDown)));
    });
  });
}

/**
 * @param {string} rules
 * @param {string} description
 * @param {(rules: string, players: string[]) => Promise<void>} sitDown
 */
function offer(rules, description, sitDown) {
  const title = element("b", "", rules.replaceAll("-", " "));
  const button = element("button", "", title, " ", element("span", "", description));
  button.ariaCurrent = String(rules === memory.rules);
  button.addEventListener("click", () => {
    const names = players.value.split(",").map((name) => name.trim());
    attempt(async () => {
      await sitDown(rules, names.filter(Boolean));
      chooser.close();
      byId("choose").blur();
      keepFocus();
    });
  });
  return button;
}

/** @param {() => Promise<void>} work */
async function attempt(work) {
  if (waiting) {
    return;
  }
  waiting = true;
  byId("chooser-error").textContent = "";
  try {
    await work();
  } catch (thrown) {
    byId("chooser-error").textContent = api.asFailure(thrown).message;
    byId("chooser-error").scrollIntoView({ block: "nearest" });
  } finally {
    waiting = false;
  }
}
