import { finalTotal, isLikelySlip } from "./core.js";
import { button, element, playerName, written } from "./dom.js";
import { ask, show } from "./frame.js";

/** @import { Sheet } from "./core.js" */

const MOST_NAMES_SIDE_BY_SIDE = 4;

/**
 * @param {Sheet} sheet
 * @param {(next: Sheet | null) => void} commit
 * @param {(round: number | null) => void} enter opens the form for a past round, or for a new one
 */
export function showScoreSheet(sheet, commit, enter) {
  const rounds = sheet.roundCount();
  const newGame = () =>
    ask("Start a new game?", "These names and scores will be erased.", "New Game", () => commit(null));
  const rematch = () =>
    ask("Play a rematch?", "The names stay. The scores will be erased.", "Rematch", () => commit(sheet.rematch()));
  const takeBack = () =>
    ask(`Take back round ${rounds}?`, "Its scores will be erased.", "Take Back", () => commit(sheet.takeBack()));
  const result = sheet.isOver() ? announcement(sheet) : null;
  const scores = table(sheet, enter);
  const last = element(
    "div",
    { className: "after" },
    scores.querySelector(".slip") !== null &&
      element("p", {}, element("span", { className: "slip" }, "Marked"), " scores are not multiples of 5. A slip?"),
    element("p", {}, rounds > 0 ? "Small figures are totals. Tap a round to correct it." : rules(sheet)),
    rounds > 0 && button(`Take Back Round ${rounds}`, "plain", takeBack),
  );

  show("scoresheet", {
    title: "Scores",
    headerAction: button("New Game", "danger", newGame),
    content: [scores, last],
    footer: result
      ? [result, button("Rematch", "primary", rematch)]
      : [button("Score Round", "primary", () => enter(null))],
  });
  last.scrollIntoView({ block: "end" });
  // A screen reader says what has the focus.
  result?.focus();
}

/** @param {Sheet} sheet */
function rules(sheet) {
  const end = `When someone reaches ${written(finalTotal())}, the highest total wins.`;
  return `Each round adds up to ${written(sheet.roundSum())}. ${end}`;
}

/** @param {Sheet} sheet */
function announcement(sheet) {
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
 */
function table(sheet, correct) {
  const players = sheet.players();
  const highlight = (/** @type {string} */ name) => (sheet.winners().includes(name) ? "won" : "");
  const names = players.map((name) => element("th", { scope: "col", className: highlight(name) }, playerName(name)));
  const totals = players.map((name, player) =>
    element("td", { className: highlight(name) }, written(sheet.total(player))),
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
    element("span", { className: isLikelySlip(score) ? "slip" : "" }, written(score)),
    element("small", { title: "Running total" }, written(total)),
  );
}
