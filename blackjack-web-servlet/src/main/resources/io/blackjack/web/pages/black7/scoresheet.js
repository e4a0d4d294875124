/** Shows the score sheet: a column for each player, a row for each round, and the winner once there is one. */

import { finalTotal, isLikelySlip } from "./core.js";
import { button, element, formatScore, playerName } from "./dom.js";
import { confirmLoss, showPage } from "./frame.js";

/** @import { Sheet } from "./core.js" */

const MOST_NAMES_SIDE_BY_SIDE = 4;
const LONGEST_HEADING = 24;
const LETTERS_TO_TELL_APART = 4;
const LETTERS_BESIDE_GAP = 6;

/**
 * @param {Sheet} sheet
 * @param {object} on
 * @param {(next: Sheet | null) => void} on.commit
 * @param {(round: number | null) => void} on.enter opens the form for a past round, or for a new one
 * @param {(player: number) => void} on.rename
 * @param {() => void} on.help
 */
export function showScoreSheet(sheet, { commit, enter, rename, help }) {
  const rounds = sheet.roundCount();
  const newGame = () =>
    confirmLoss("Start a new game?", "These names and scores will be erased.", "New Game", () => commit(null));
  const rematch = () =>
    confirmLoss("Play a rematch?", "The names stay. The scores will be erased.", "Rematch", () =>
      commit(sheet.rematch()),
    );
  const takeBack = () =>
    confirmLoss(`Take back round ${rounds}?`, "Its scores will be erased.", "Take Back", () =>
      commit(sheet.takeBack()),
    );
  const result = sheet.isOver() ? winnerLine(sheet) : null;
  const scores = scoreTable(sheet, enter, rename);
  const belowTable = element(
    "div",
    { className: "after" },
    scores.querySelector(".slip") !== null &&
      element("p", {}, element("span", { className: "slip" }, "Marked"), " scores are not multiples of 5. A slip?"),
    element("p", {}, rounds > 0 ? "Small figures are totals. Tap a round or a name to correct it." : rulesText(sheet)),
    rounds > 0 && button(`Take Back Round ${rounds}`, "plain", takeBack),
  );

  showPage("scoresheet", {
    title: "Scores",
    isHome: true,
    headerAction: element("nav", {}, button("Help", "plain", help), button("New Game", "danger", newGame)),
    content: [scores, belowTable],
    footer: result
      ? [result, button("Rematch", "primary", rematch)]
      : [button("Score Round", "primary", () => enter(null))],
  });
  belowTable.scrollIntoView({ block: "end" });
  // A screen reader says what has the focus.
  result?.focus();
}

/** @param {Sheet} sheet */
function rulesText(sheet) {
  const end = `When someone reaches ${formatScore(finalTotal())}, the highest total wins.`;
  return `Each round adds up to ${formatScore(sheet.roundSum())}. ${end}`;
}

/** @param {Sheet} sheet */
function winnerLine(sheet) {
  const winners = sheet.winners();
  const names = new Intl.ListFormat("en-GB")
    .formatToParts(winners)
    .map((part) => (part.type === "element" ? playerName(part.value) : part.value));
  const verb = winners.length === 1 ? " wins!" : " share the win!";
  return element("p", { className: "winner", role: "status", tabIndex: -1 }, ...names, verb);
}

/**
 * Returns a name as the heading of its column. A long name loses its end. If that would cut off the part in which it
 * differs from another name, it loses its middle first.
 * @param {string} name
 * @param {string[]} players
 */
function columnHeading(name, players) {
  let letters = [...name];
  const differsAt = Math.max(...players.map((other) => firstDifference(letters, [...other])));
  if (letters.length > LONGEST_HEADING && differsAt > LONGEST_HEADING - LETTERS_TO_TELL_APART) {
    letters = [...letters.slice(0, LETTERS_BESIDE_GAP), "…", ...letters.slice(differsAt - LETTERS_BESIDE_GAP)];
  }
  if (letters.length > LONGEST_HEADING) {
    letters = [...letters.slice(0, LONGEST_HEADING), "…"];
  }
  return element("bdi", { title: name }, letters.join(""));
}

/**
 * @param {string[]} letters
 * @param {string[]} otherLetters
 * @returns {number} the index of the first of `letters` that differs, or -1
 */
function firstDifference(letters, otherLetters) {
  return letters.findIndex((letter, i) => letter !== otherLetters[i]);
}

/**
 * @param {Sheet} sheet
 * @param {(round: number) => void} correct
 * @param {(player: number) => void} rename
 */
function scoreTable(sheet, correct, rename) {
  const players = sheet.players();
  const highlight = (/** @type {string} */ name) => (sheet.winners().includes(name) ? "won" : "");
  const names = players.map((name, player) =>
    element(
      "th",
      { scope: "col", className: highlight(name), ariaLabel: name, onclick: () => rename(player) },
      columnHeading(name, players),
    ),
  );
  const totals = players.map((name, player) =>
    element("td", { className: highlight(name) }, element("span", {}, formatScore(sheet.total(player)))),
  );
  const rows = Array.from({ length: sheet.roundCount() }, (_, round) =>
    element(
      "tr",
      { onclick: () => correct(round) },
      element(
        "th",
        { scope: "row" },
        element("button", { type: "button", ariaLabel: `Correct round ${round + 1}` }, String(round + 1)),
      ),
      ...players.map((__, player) => cell(sheet.score(round, player), sheet.totalAfter(round, player))),
    ),
  );
  return element(
    "table",
    { className: players.length > MOST_NAMES_SIDE_BY_SIDE ? "crowded" : "" },
    element("thead", {}, element("tr", {}, element("th", { scope: "col", ariaLabel: "Round" }), ...names)),
    element("tbody", {}, ...rows),
    element("tfoot", {}, element("tr", {}, element("th", { scope: "row", ariaLabel: "Total" }, "Σ"), ...totals)),
  );
}

/**
 * @param {number} score
 * @param {number} total
 */
function cell(score, total) {
  return element(
    "td",
    {},
    element("span", { className: isLikelySlip(score) ? "slip" : "" }, formatScore(score)),
    element("small", { title: "Running total" }, formatScore(total)),
  );
}
