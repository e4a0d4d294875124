import { finalTotal, isLikelySlip } from "./core.js";
import { button, element, playerName, written } from "./dom.js";
import { ask, show } from "./frame.js";

/** @import { Sheet } from "./core.js" */

const MOST_NAMES_SIDE_BY_SIDE = 4;
const LONGEST_HEADING = 24;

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
    ask("Start a new game?", "These names and scores will be erased.", "New Game", () => commit(null));
  const rematch = () =>
    ask("Play a rematch?", "The names stay. The scores will be erased.", "Rematch", () => commit(sheet.rematch()));
  const takeBack = () =>
    ask(`Take back round ${rounds}?`, "Its scores will be erased.", "Take Back", () => commit(sheet.takeBack()));
  const result = sheet.isOver() ? announcement(sheet) : null;
  const scores = table(sheet, enter, rename);
  const last = element(
    "div",
    { className: "after" },
    scores.querySelector(".slip") !== null &&
      element("p", {}, element("span", { className: "slip" }, "Marked"), " scores are not multiples of 5. A slip?"),
    element("p", {}, rounds > 0 ? "Small figures are totals. Tap a round or a name to correct it." : rules(sheet)),
    rounds > 0 && button(`Take Back Round ${rounds}`, "plain", takeBack),
  );

  show("scoresheet", {
    title: "Scores",
    isHome: true,
    headerAction: element("nav", {}, button("Help", "plain", help), button("New Game", "danger", newGame)),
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
 * A name too long for its column loses its end or, if another begins alike, the middle of what they share.
 * @param {string} name
 * @param {string[]} players
 */
function heading(name, players) {
  const letters = [...name];
  const shared = players.map((other) => [...other]).map((other) => letters.findIndex((each, i) => each !== other[i]));
  const differsAt = Math.max(...shared);
  const from = letters.length > LONGEST_HEADING && differsAt > LONGEST_HEADING - 4 ? differsAt - 6 : 0;
  const shown = from === 0 ? letters : [...letters.slice(0, 6), "…", ...letters.slice(from)];
  const text = shown.length > LONGEST_HEADING ? `${shown.slice(0, LONGEST_HEADING).join("")}…` : shown.join("");
  return element("bdi", { title: name }, text);
}

/**
 * @param {Sheet} sheet
 * @param {(round: number) => void} correct
 * @param {(player: number) => void} rename
 */
function table(sheet, correct, rename) {
  const players = sheet.players();
  const highlight = (/** @type {string} */ name) => (sheet.winners().includes(name) ? "won" : "");
  const names = players.map((name, player) =>
    element(
      "th",
      { scope: "col", className: highlight(name), ariaLabel: name, onclick: () => rename(player) },
      heading(name, players),
    ),
  );
  const totals = players.map((name, player) =>
    element("td", { className: highlight(name) }, element("span", {}, written(sheet.total(player)))),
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
