/** Describes elements as plain data. Text is always a text node, so no name can become markup. */

/** @import { Markup, View } from "../types.js" */

/** @typedef {Markup | string | false | null | undefined} Child */

const SPECIAL_IN_REGEXP = /[$()*+.?[\\\]^{|}]/g;

/**
 * @param {string} tag
 * @param {Record<string, unknown>} props
 * @param {(Child | Child[])[]} children those that are false, null or empty are left out
 * @returns {Markup}
 */
export function h(tag, props, ...children) {
  return { tag, props, children: children.flat().flatMap((child) => (child ? [child] : [])) };
}

/**
 * Wraps each player's name in a sentence in <bdi>, so that a right-to-left name does not reorder the words around it.
 * @param {string} sentence
 * @param {View | null} view
 */
export function withNames(sentence, view) {
  // The longest name is tried first, so that "Bob" is not taken for "Bo".
  const names = (view?.seats ?? []).map((seat) => seat.player).sort((one, other) => other.length - one.length);
  const anyName = names.map((name) => name.replace(SPECIAL_IN_REGEXP, "\\$&")).join("|");
  // Splitting at a captured group leaves the names at the odd indexes.
  const parts = names.length === 0 ? [sentence] : sentence.split(new RegExp(`(${anyName})`));
  return parts.map((part, index) => (index % 2 === 0 ? part : h("bdi", {}, part)));
}
