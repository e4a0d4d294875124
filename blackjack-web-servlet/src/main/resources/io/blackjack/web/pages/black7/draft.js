/** Follows the form that is open in this tab, so that a reload opens it again as it was. */

import { keepTyping } from "./typing.js";

/**
 * A form, and what its fields hold.
 * @typedef {import("./typing.js").Form & {typed?: string[]}} Draft
 */

// The draft is in `sessionStorage`, so that another tab does not open the same form. A tab may hold the draft of an
// earlier release, so its stored form must stay readable.
const KEY = "black7 draft";

/** @type {Draft | null} */
export let draft = null;
/** The saved text of the sheet that the draft belongs to. */
let draftGame = "";

addEventListener("input", recordTyping);
// A click may add or remove a field.
addEventListener("click", recordTyping);

/** Keeps what the fields of the open form now hold. */
export function recordTyping() {
  if (draft !== null) {
    saveDraft(draft, draftGame);
    keepTyping(draft, fieldTexts());
  }
}

/**
 * Stores the open form, with what its fields now hold.
 * @param {Draft | null} form null if no form is open
 * @param {string} game the saved sheet that the form is about
 */
export function saveDraft(form, game) {
  draft = form && { ...form, typed: fieldTexts() };
  draftGame = game;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ draft, about: game }));
  } catch {
    // A reload then leads to the home page.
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

function fieldTexts() {
  return [...document.querySelectorAll("input")].map((field) => field.value);
}
