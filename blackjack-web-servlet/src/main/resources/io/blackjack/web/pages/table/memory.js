/** @import { Memory } from "./types.js" */

// Storage belongs to the whole origin, which may mount the game more than once.
const KEY = `blackjack ${new URL(".", location.href).pathname}`;

/** @type {Memory} */
const BLANK = { id: null, rules: "simple", house: null, players: [], seats: {}, coach: false, scores: [] };

/** @type {Readonly<Memory>} */
export let memory = read();

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  const before = JSON.stringify(memory);
  memory = { ...memory, ...changes };
  if (JSON.stringify(memory) === before) {
    return;
  }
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
    // Release 0.1.0 kept one accuracy for the whole table.
    const { graded, right, ...kept } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return { ...BLANK, scores: graded ? [{ player: kept.players?.[0] ?? "Player", graded, right }] : [], ...kept };
  } catch {
    return BLANK;
  }
}
