/** Keeps what the page needs after a reload in `localStorage`. Earlier releases wrote it too, so no name may change. */

/** @import { Stored } from "./types.js" */

// Storage belongs to the whole origin, which may mount the game more than once.
const KEY = `blackjack ${new URL(".", location.href).pathname}`;

/** What belongs to one table, as it is before anything has happened there. */
export const FRESH_TABLE = { scores: [], unreadResult: null, lastReadRound: 0, seen: { version: 0, seats: [] } };

/** @type {Stored} */
const DEFAULTS = { id: null, rules: "simple", house: null, players: [], seats: {}, coach: false, ...FRESH_TABLE };

/** @type {Readonly<Stored>} */
export let stored = read();

/** @param {Partial<Stored>} changes */
export function store(changes) {
  const before = JSON.stringify(stored);
  stored = { ...stored, ...changes };
  if (JSON.stringify(stored) === before) {
    return;
  }
  try {
    localStorage.setItem(KEY, JSON.stringify(stored));
  } catch {
    // With storage full or blocked the game still plays, until the page is left.
  }
}

/** @param {() => void} changed is called after another tab has stored something */
export function onStoredByOtherTab(changed) {
  addEventListener("storage", (event) => {
    if (event.key === KEY) {
      stored = read();
      changed();
    }
  });
}

/** @returns {Stored} */
function read() {
  try {
    const { graded, right, ...kept } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    // Release 0.1.0 kept one `graded` and `right` for the whole table. They become the first player's score.
    const scores = graded ? [{ player: kept.players?.[0] ?? "Player", graded, right }] : [];
    return { ...DEFAULTS, scores, ...kept };
  } catch {
    return DEFAULTS;
  }
}
