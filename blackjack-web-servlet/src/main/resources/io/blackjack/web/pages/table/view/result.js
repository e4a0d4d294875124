/** The panel with the result of a round. It takes the place of the other controls, so that it covers no card. */

/** @import { Row, State, View } from "../types.js" */
import { repeatedStake, sum } from "../bets.js";
import { buyIn, hasBets, isOwn, isResultPast, ownSeats } from "../state.js";
import { money, shortOfChipsText, tieWord } from "../wording.js";
import { guardedButton } from "./button.js";
import { h, withNames } from "./markup.js";

/**
 * @param {State} state
 * @param {View} view the table now, which may have gone on
 */
export function result(state, view) {
  const shown = state.results[0] ?? view;
  const { outcome, text } = verdictOf(state, shown);
  const rows = rowsOf(state, shown);
  const isOneHand = shown.seats.flatMap((seat) => seat.hands).length === 1;
  const short = isResultPast(state) ? [] : ownSeats(state).filter((seat) => shortOfChipsText(seat, view) !== "");
  const buy = /** @type {const} */ ({ type: "buy", players: short.map(({ player }) => player) });
  return h(
    "dialog",
    { id: "result", key: `result ${shown.round}`, open: true, class: outcome, "aria-labelledby": "verdict" },
    h("h2", { id: "verdict" }, text),
    h(
      "ul",
      { id: "reasons", tabindex: -1 },
      rows.map((row, index) => drawRow(row, shown, isOneHand && index === 0)),
      short.map((seat) => h("li", { class: "short" }, withNames(shortOfChipsText(seat, view), view))),
    ),
    h(
      "div",
      { class: "row" },
      short.length > 0 && guardedButton(state, buy, { id: "buy-more" }, `Buy ${money(buyIn(view))}`),
      isResultPast(state) || ownSeats(state).length === 0 ? goOn(state, view) : playAgain(state, view),
    ),
  );
}

/**
 * Returns the heading of a finished round. It tells an outcome only if exactly one of this browser's players took part.
 * @param {State} state
 * @param {View} shown
 */
export function verdictOf(state, shown) {
  const [seat, another] = ownSeats(state, shown).filter(({ outcome }) => outcome !== null);
  if (!seat?.outcome || another) {
    return { outcome: "draw", text: "The round is over" };
  }
  const heading = { win: "You win", lose: "The dealer wins", draw: `A ${tieWord(shown)}` }[seat.outcome];
  return { outcome: seat.outcome, text: seat.net ? `${heading} ${money(Math.abs(seat.net))}` : heading };
}

/**
 * Returns the board's rows for the hands and other stakes, with this browser's first.
 * @param {State} state
 * @param {View} shown
 */
export function rowsOf(state, shown) {
  const rows = shown.board.filter(({ player }) => player !== null);
  return [...rows.filter(({ player }) => isOwn(state, player)), ...rows.filter(({ player }) => !isOwn(state, player))];
}

/**
 * @param {Row} row
 * @param {View} shown
 * @param {boolean} inFull whether its reason is shown at once, and not a tap away
 */
function drawRow({ text, outcome, explanation }, shown, inFull) {
  const reason = withNames(explanation ?? "", shown);
  const details = h("details", {}, h("summary", {}, withNames(text, shown)), h("p", {}, reason));
  return inFull ? h("li", { class: "in-full" }, reason) : h("li", { class: outcome }, details);
}

/**
 * @param {State} state
 * @param {View} view
 */
function goOn(state, view) {
  const isOwnTurn = state.results.length === 1 && isOwn(state, view.turn?.player);
  const tag = isOwnTurn ? "your turn" : view.round > (state.results[0]?.round ?? view.round) && "next round";
  return [guardedButton(state, { type: "moveOn" }, { id: "continue", class: "main" }, "CONTINUE", tag || "")];
}

/**
 * @param {State} state
 * @param {View} view
 */
function playAgain(state, view) {
  const stakes = ownSeats(state)
    .filter((seat) => !seat.away)
    .map(repeatedStake);
  const stake = stakes.includes(0) ? 0 : sum(stakes);
  const changeBet = { id: "change-bet", key: "change-bet", onClick: { type: "moveOn" } };
  return [
    hasBets(view) && h("button", changeBet, "CHANGE BET"),
    guardedButton(
      state,
      { type: "newGame" },
      { id: "again", class: "main" },
      "NEW GAME",
      stake > 0 ? money(stake) : "",
    ),
  ];
}
