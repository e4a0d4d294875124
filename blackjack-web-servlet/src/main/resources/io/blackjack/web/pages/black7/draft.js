/** Remembers which form is open and what has been typed into it, so that a reload loses neither. */

/**
 * The form that is open, and what it holds.
 * @typedef {object} Draft
 * @property {"setup" | "scores" | "rename"} form
 * @property {number | null} index the round to correct, or the player to rename
 * @property {string[]} [typed]
 */

// The draft is in `sessionStorage`, so that another tab does not open the same form.
const KEY = "black7 draft";

/** @type {Draft | null} */
export let draft = null;
/** The saved text of the sheet that the draft belongs to. */
let draftGame = "";

// The timer waits until the event has been handled, since a click may add or fill a field.
for (const change of ["input", "click"]) {
  addEventListener(change, () => setTimeout(() => saveDraft(draft, draftGame)), { capture: true });
}
addEventListener("pagehide", () => saveDraft(draft, draftGame));

/**
 * Stores the open form, with what its fields now hold.
 * @param {Draft | null} form null if no form is open
 * @param {string} game the saved sheet that the form is about
 */
export function saveDraft(form, game) {
  draft = form && { ...form, typed: [...document.querySelectorAll("input")].map((field) => field.value) };
  draftGame = game;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ draft, about: game }));
  } catch {
    // The typing then lasts until the page is left.
  }
}

/**
 * @param {string} game the saved text of the present sheet
 * @returns {Draft | null} the form that was open before a reload, if the game is still the same
 */
export function loadDraft(game) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return kept.about === game ? kept.draft : null;
  } catch {
    return null;
  }
}
