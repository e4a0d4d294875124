/** Loads and saves the game in `localStorage`. It never overwrites a stored game that it could not read. */

import { restore } from "./core.js";
import { element, messageOf } from "./dom.js";
import { removeNotice, showNotice } from "./frame.js";

/** @import { Sheet } from "./core.js" */

const KEY = "currentGame";

/**
 * What storage held when this tab last read or wrote it. Anything else there now is another tab's work.
 * @type {string | null}
 */
let lastSeen = null;

/**
 * Stored text that could not be read, until the next write moves it to a key of its own.
 * @type {string | null}
 */
let unreadable = null;

/** @returns {Sheet | null} */
export function load() {
  lastSeen = readStored();
  unreadable = null;
  removeNotice("unreadable");
  try {
    return lastSeen === null ? null : restore(lastSeen);
  } catch (refusal) {
    unreadable = lastSeen;
    reportUnreadable(String(lastSeen), messageOf(refusal));
    return null;
  }
}

export function changedElsewhere() {
  return readStored() !== lastSeen;
}

/** @param {Sheet | null} sheet */
export function save(sheet) {
  const text = sheet?.save() ?? null;
  try {
    backUpUnreadable();
    if (text === null) {
      localStorage.removeItem(KEY);
    } else {
      localStorage.setItem(KEY, text);
    }
    if (lastSeen === null && text !== null) {
      // For each new game, this asks the browser not to clear it when it is short of room. The browser may say no.
      void navigator.storage?.persist?.().catch(() => false);
    }
    lastSeen = text;
    removeNotice("not-saved");
    removeNotice("unreadable");
  } catch {
    showNotice("not-saved", "Scores are not being saved, because storage is full or blocked. Keep this page open.");
  }
}

function readStored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    // Blocked storage is reported by the first save.
    return lastSeen;
  }
}

/**
 * Copies unreadable text to a key of its own. It throws if there is no room, which stops the write that would replace
 * that text.
 */
function backUpUnreadable() {
  if (unreadable !== null) {
    let copy = 1;
    while (localStorage.getItem(`${KEY}.unreadable.${copy}`) !== null) {
      copy++;
    }
    localStorage.setItem(`${KEY}.unreadable.${copy}`, unreadable);
    unreadable = null;
  }
}

/**
 * Returns a link that saves text as a file.
 * @param {string} text
 * @param {string} name
 */
export function downloadLink(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  return element("a", { href, download: name }, "Download it");
}

/**
 * @param {string} text
 * @param {string} why
 */
function reportUnreadable(text, why) {
  const link = downloadLink(text, "black7-unreadable.json");
  const kept = "It is kept aside in this browser, even if you start a new game.";
  showNotice("unreadable", `The stored game was not opened. ${why} ${kept} `, link);
}
