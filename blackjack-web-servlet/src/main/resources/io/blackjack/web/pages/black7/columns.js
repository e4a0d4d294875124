/** Fits the columns of the score sheet to the screen, by measuring them, since fonts and text sizes vary. */

import { abbreviations, numberedAbbreviations } from "./abbreviations.js";

/** The classes of the table, from the roomiest layout to the tightest. The style sheet describes them. */
const LAYOUTS = ["", "turned", "turned crowded"];

/** @type {ResizeObserver | undefined} */
let observer;

/**
 * Fits a table that is on the screen, and fits it again whenever its room changes, as when the phone is turned.
 * @param {HTMLTableElement} table has a `bdi` in its head for each player, which gets the heading
 * @param {string[]} players
 */
export function keepColumnsFitted(table, players) {
  const room = /** @type {HTMLElement} */ (table.parentElement);
  const headings = [...table.querySelectorAll("bdi")];
  const byName = players.map((_, player) => abbreviations(players, player));
  const byNumber = players.map((_, player) => numberedAbbreviations(players, player));
  const choices = byName.every((forms) => forms.length > 0) ? [byName, byNumber] : [byNumber];

  /**
   * @param {string} layout
   * @param {string[][]} forms the possible headings of each column
   */
  function tryLayout(layout, forms) {
    table.className = layout;
    // Turned headings take no width from the figures, so the table is measured without them.
    headings.forEach((heading, player) => (heading.textContent = layout === "" ? forms[player][0] : ""));
    const isNarrowEnough = layout === LAYOUTS.at(-1) || room.scrollWidth <= room.clientWidth;
    return isNarrowEnough && headings.every((heading, player) => showLongestThatFits(heading, forms[player]));
  }

  function fit() {
    // The table is shorter while it is measured, which would scroll it.
    const scrolled = room.scrollTop;
    choices.some((forms) => LAYOUTS.some((layout) => tryLayout(layout, forms)));
    room.scrollTop = scrolled;
  }

  table.style.setProperty("--players", String(players.length));
  fit();
  observer?.disconnect();
  observer = new ResizeObserver(() => table.isConnected && fit());
  observer.observe(room, { box: "border-box" });
}

/**
 * @param {HTMLElement} heading
 * @param {string[]} forms
 * @returns {boolean} whether any fitted
 */
function showLongestThatFits(heading, forms) {
  return forms.some((form) => {
    heading.textContent = form;
    // A letter's accent or tail may reach a little beyond its line.
    return heading.scrollWidth <= heading.clientWidth + 1 && heading.scrollHeight <= heading.clientHeight + 1;
  });
}
