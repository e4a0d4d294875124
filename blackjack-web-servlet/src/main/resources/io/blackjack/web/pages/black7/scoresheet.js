/** Shows the score sheet: a column for each player, a row for each round, and the winner once there is one. */

import { keepColumnsFitted } from "./columns.js";
import { finalTotal, isLikelySlip } from "./core.js";
import { button, element, formatScore, playerName } from "./dom.js";
import { confirmLoss, showPage } from "./frame.js";

/** @import { Sheet } from "./core.js" */

/**
 * @param {Sheet} sheet
 * @param {object} on
 * @param {(next: Sheet) => void} on.takeBack
 * @param {(next: Sheet | null) => void} on.replaceGame
 * @param {(round: number | null) => void} on.enter opens the form for a past round, or for a new one
 * @param {(player: number) => void} on.rename
 * @param {() => void} on.help
 */
export function showScoreSheet(sheet, { takeBack, replaceGame, enter, rename, help }) {
  const rounds = sheet.roundCount();
  const newGame = () =>
    confirmLoss("Start a new game?", "These names and scores will be erased.", "New Game", () => replaceGame(null));
  const rematch = () =>
    confirmLoss("Play a rematch?", "The names stay. The scores will be erased.", "Rematch", () =>
      replaceGame(sheet.rematch()),
    );
  const askToTakeBack = () =>
    confirmLoss(`Take back round ${rounds}?`, "Its scores will be erased.", "Take Back", () =>
      takeBack(sheet.takeBack()),
    );
  const result = sheet.isOver() ? winnerLine(sheet) : null;
  const scores = scoreTable(sheet, enter, rename);
  const belowTable = element(
    "div",
    { className: "after" },
    scores.querySelector(".slip") !== null &&
      element("p", {}, element("span", { className: "slip" }, "Marked"), " scores are not multiples of 5. A slip?"),
    element("p", {}, rounds > 0 ? "Small figures are totals. Tap a round or a name to correct it." : rulesText(sheet)),
    rounds > 0 && button(`Take Back Round ${rounds}`, "plain", askToTakeBack),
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
  keepColumnsFitted(scores, sheet.players());
  scrollToLatestRound(scores, belowTable);
  // A screen reader says what has the focus.
  result?.focus();
}

/**
 * Scrolls to the end of the sheet, but not so far that the latest round slides under the headings.
 * @param {HTMLTableElement} scores
 * @param {HTMLElement} belowTable
 */
function scrollToLatestRound(scores, belowTable) {
  belowTable.scrollIntoView({ block: "end" });
  const room = /** @type {HTMLElement} */ (scores.parentElement);
  const latest = scores.tBodies[0].lastElementChild ?? scores.tBodies[0];
  const headingsEnd = room.getBoundingClientRect().top + (scores.tHead?.offsetHeight ?? 0);
  room.scrollTop -= Math.max(0, headingsEnd - latest.getBoundingClientRect().top);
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
      playerName(name),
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
    {},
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
