/**
 * Keeps what has been typed into each form until that form is submitted or cancelled. The typing is in `localStorage`
 * beside the game, so it outlasts the tab. Each form has a key of its own, so tabs need not agree on a list.
 */

/**
 * @typedef {object} Form
 * @property {"setup" | "scores" | "rename"} form
 * @property {number | null} index the round to correct, or the player to rename
 * @property {number} [rounds] how many the sheet had, which says what round new scores are for
 */

const KEY_PREFIX = "black7 typing ";

/**
 * The typing that storage refused, by its key. It lasts until the page is left.
 * @type {Map<string, string[]>}
 */
const unstored = new Map();

/**
 * @param {Form} form
 * @param {string[]} typed the text of each field
 */
export function keepTyping(form, typed) {
  try {
    localStorage.setItem(keyOf(form), JSON.stringify(typed));
    unstored.delete(keyOf(form));
  } catch {
    unstored.set(keyOf(form), typed);
  }
}

/**
 * @param {Form} form
 * @returns {string[] | undefined} the text of each field, if any was kept
 */
export function keptTyping(form) {
  try {
    return unstored.get(keyOf(form)) ?? JSON.parse(localStorage.getItem(keyOf(form)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {Form} form */
export function forgetTyping(form) {
  forgetKeys((key) => key === keyOf(form));
}

export function forgetAllTyping() {
  forgetKeys((key) => key.startsWith(KEY_PREFIX));
}

/** @param {(key: string) => boolean} isUnwanted */
function forgetKeys(isUnwanted) {
  [...unstored.keys()].filter(isUnwanted).forEach((key) => unstored.delete(key));
  try {
    Object.keys(localStorage)
      .filter(isUnwanted)
      .forEach((key) => localStorage.removeItem(key));
  } catch {
    // Blocked storage holds nothing to forget.
  }
}

/** @param {Form} form */
function keyOf({ form, index, rounds }) {
  return `${KEY_PREFIX}${form} ${index ?? `after ${rounds}`}`;
}
