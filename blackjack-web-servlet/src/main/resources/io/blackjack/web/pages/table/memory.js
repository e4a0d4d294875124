/** @import { Memory } from "./types.js" */

// Storage belongs to the whole origin, which may mount the game more than once.
const KEY = `blackjack ${new URL(".", location.href).pathname}`;

/** @type {Memory} */
const BLANK = { id: null, version: 0, rules: "simple", players: [], coach: false, graded: 0, right: 0 };

/** @type {Readonly<Memory>} */
export let memory = read();

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  memory = { ...memory, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // With storage full or blocked the game still plays, until the page is left.
  }
}

/** @param {() => void} changed called when another tab has remembered something */
export function watchMemory(changed) {
  addEventListener("storage", (event) => {
    if (event.key === KEY) {
      memory = read();
      changed();
    }
  });
}

/** @returns {Memory} */
function read() {
  try {
    return { ...BLANK, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return BLANK;
  }
}
