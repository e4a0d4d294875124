/**
 * The form that is open, and what it holds.
 * @typedef {object} Draft
 * @property {"setup" | "scores" | "rename"} form
 * @property {number | null} index the round to correct, or the player to rename
 * @property {string[]} [typed]
 */

// In the tab's own storage, so that another tab does not open the same form.
const KEY = "black7 draft";

/** @type {Draft | null} */
export let draft = null;
let about = "";

for (const change of ["input", "click"]) {
  addEventListener(change, () => setTimeout(() => keep(draft, about)), { capture: true });
}
addEventListener("pagehide", () => keep(draft, about));

/**
 * Notes what is in the fields now on the screen.
 * @param {Draft | null} open
 * @param {string} game the saved sheet that the form is about
 */
export function keep(open, game) {
  draft = open && { ...open, typed: [...document.querySelectorAll("input")].map((field) => field.value) };
  about = game;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ draft, about }));
  } catch {
    // The typing then lasts until the page is left.
  }
}

/**
 * @param {string} game
 * @returns {Draft | null} the form that was open before a reload, if the game is still the same
 */
export function recall(game) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return kept.about === game ? kept.draft : null;
  } catch {
    return null;
  }
}
