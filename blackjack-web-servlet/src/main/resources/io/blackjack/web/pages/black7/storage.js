import { restore } from "./core.js";
import { element, reason } from "./dom.js";
import { notify, withdraw } from "./frame.js";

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
  lastSeen = stored();
  unreadable = null;
  try {
    return lastSeen === null ? null : restore(lastSeen);
  } catch (refusal) {
    unreadable = lastSeen;
    report(String(lastSeen), reason(refusal));
    return null;
  }
}

export function changedElsewhere() {
  return stored() !== lastSeen;
}

/** @param {Sheet | null} sheet */
export function save(sheet) {
  const text = sheet?.save() ?? null;
  try {
    keepAside();
    if (text === null) {
      localStorage.removeItem(KEY);
    } else {
      localStorage.setItem(KEY, text);
    }
    lastSeen = text;
    withdraw("not-saved");
    // Otherwise a browser that is short of room may clear the game. It need not agree.
    void navigator.storage?.persist?.().catch(() => false);
  } catch {
    notify("not-saved", "Scores are not being saved, because storage is full or blocked. Keep this page open.");
  }
}

function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    // Blocked storage is reported by the first save.
    return lastSeen;
  }
}

/** Throws if there is no room, which leaves the text where it was and stops the write that would replace it. */
function keepAside() {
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
 * A link that saves text as a file.
 * @param {string} text
 * @param {string} name
 */
export function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  return element("a", { href, download: name }, "Download it");
}

/**
 * @param {string} text
 * @param {string} why
 */
function report(text, why) {
  const link = download(text, "black7-unreadable.json");
  notify("unreadable", `${why} It is kept aside in this browser, even if you start a new game. `, link);
}
