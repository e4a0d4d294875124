/**
 * The controls below the table, which are one panel at a time. In a panel each button has its own place, which stays
 * empty while it is not offered. HIT and STAND are on the upper row, and whatever starts a round is on the lower.
 */

/** @import { Seat, State, View } from "../types.js" */
import { bettorOf, fieldText, MAIN_BET, movesToPlace, waitsForOthers } from "../bets.js";
import { buyIn, hasBets, mayTimeOut, othersYetToBet, ownSeats, panelOf } from "../state.js";
import { betsText, listWithAnd, money, shortOfChipsText, sideBetName } from "../wording.js";
import { guardedButton } from "./button.js";
import { h, withNames } from "./markup.js";
import { result } from "./result.js";

const CHIPS = [1, 5, 25, 100];
/** Each action's key, and how its button looks. */
const ACTIONS = [
  ["hit", "H", "main"],
  ["stand", "S", "main pale"],
  ["decline", "N", "main pale"],
  ["insure", "I", "main pale"],
  ["double", "D", "extra"],
  ["split", "P", "extra"],
  ["surrender", "R", "extra"],
];

/** @param {State} state */
export function controls(state) {
  const { view } = state;
  const name = panelOf(state);
  const panels = { betting, playing, waiting, result };
  const panel = name === "start" ? start(state) : name !== "none" && view !== null && panels[name](state, view);
  return h("section", { id: "controls", "aria-label": "Controls" }, panel);
}

/** @param {State} state */
function start(state) {
  const rules = "Get closer to 21 than the dealer, without going over. At this table the dealer takes no more cards.";
  return h(
    "div",
    { id: "start", key: "start" },
    state.kept.rules === "simple" && h("p", { id: "simple-rules" }, rules),
    h(
      "div",
      { class: "row" },
      guardedButton(state, { type: "newGame" }, { id: "new-game", class: "main" }, "NEW GAME"),
    ),
  );
}

/**
 * @param {State} state
 * @param {View} view
 */
function betting(state, view) {
  const seat = bettorOf(state);
  const own = ownSeats(state);
  const isWaiting = waitsForOthers(state, view);
  const note = [noteOn(state, view, seat), isWaiting && `Waiting for ${listWithAnd(othersYetToBet(state))} to bet.`];
  const text = note.filter(Boolean).join(" ");
  const field = (/** @type {string} */ name, /** @type {Record<string, unknown>} */ props) =>
    h("input", {
      type: "number",
      inputmode: "decimal",
      step: "any",
      value: fieldText(state, view, seat, name),
      onInput: { type: "typeBet", name },
      ...props,
    });
  const sideBet = (/** @type {string} */ name) =>
    h("label", { class: "stake" }, sideBetName(name), field(name, { min: 0, placeholder: "0" }));
  const chip = (/** @type {number} */ amount) =>
    h(
      "button",
      { class: "chip", value: amount, "aria-label": `Add ${amount}`, onClick: { type: "addChip", amount } },
      `+${amount}`,
    );
  const players = [seat.player];
  const label = isWaiting && own.some(({ nextBet }) => nextBet > 0) ? "PLACED" : "BET";
  return h(
    "div",
    { id: "betting", key: "betting" },
    h(
      "div",
      { class: "row note" },
      h("p", { id: "betting-note", role: "status" }, withNames(text, view)),
      isWaiting && view.canDeal && guardedButton(state, { type: "dealNow" }, { id: "deal-now" }, "DEAL NOW"),
    ),
    h(
      "div",
      { id: "bettors", class: "row", role: "group", "aria-label": "Whose bet" },
      own.length > 1 && own.map((each) => tab(state, view, each)),
    ),
    h("div", { id: "sides", class: "row" }, view.house.sideBets.map(sideBet)),
    h(
      "div",
      { class: "row rack", role: "group", "aria-label": "Add to the bet" },
      CHIPS.map(chip),
      guardedButton(state, { type: "buy", players }, { id: "buy", class: "quiet" }, `Buy ${money(buyIn(view))}`),
    ),
    h(
      "div",
      { class: "row" },
      guardedButton(state, { type: "clear" }, { id: "clear", class: "quiet" }, "Clear"),
      (view.seats.length > 1 || seat.away) &&
        guardedButton(
          state,
          { type: "setAway", players, away: !seat.away },
          { id: "sit-out", class: "quiet" },
          seat.away ? "I'm back" : "Sit out",
        ),
      h(
        "label",
        { class: "stake", key: "bet" },
        h("span", {}, "Bet"),
        field(MAIN_BET, { id: "bet", min: view.house.minBet, max: view.house.maxBet }),
      ),
      guardedButton(
        state,
        { type: "placeBets" },
        { id: "deal", class: isWaiting ? "main done" : "main" },
        othersYetToBet(state).length === 0 ? "DEAL" : label,
      ),
    ),
  );
}

/**
 * @param {State} state
 * @param {View} view
 * @param {Seat} seat
 */
function noteOn(state, view, seat) {
  const { player, nextBets } = seat;
  if (seat.away) {
    return `${player} sits out.`;
  }
  if (nextBets.length > 1) {
    return `${player} bets ${betsText(nextBets)}. Another amount would be for one spot.`;
  }
  if (nextBets.length > 0 && movesToPlace(state, view, seat).length > 0) {
    return `${player}'s bet of ${betsText(nextBets)} stands until the change is placed.`;
  }
  return shortOfChipsText(seat, view);
}

/**
 * @param {State} state
 * @param {View} view
 * @param {Seat} seat
 */
function tab(state, view, seat) {
  const { player } = seat;
  const amount = Number(fieldText(state, view, seat, MAIN_BET));
  const props = { "aria-pressed": seat === bettorOf(state), onClick: { type: "chooseBettor", player } };
  return h("button", props, h("bdi", {}, player), " ", h("small", {}, amount ? money(amount) : "out"));
}

/**
 * @param {State} state
 * @param {View} view
 */
function playing(state, view) {
  const { turn, phase } = view;
  const seat = view.seats.find(({ player }) => player === turn?.player);
  const needsQuestion = phase === "insurance" || seat?.hands[turn?.hand ?? 0].doubled;
  const question = needsQuestion ? view.question : view.seats.length > 1 && `Your turn, ${turn?.player}.`;
  const advice = state.advice?.isShown ? state.advice.answer : null;
  const buttons = ACTIONS.filter(([action]) => view.actions.includes(action)).map(([action, key, look]) => {
    const isBest = advice !== null && "best" in advice && advice.best === action;
    const props = { id: action, class: isBest ? `${look} suggested` : look, "aria-keyshortcuts": key };
    const label = (view.labels[action] ?? action).toUpperCase();
    return guardedButton(state, { type: "act", action }, props, label, priceText(action, view));
  });
  const hint = { id: "hint", key: "hint", class: "quiet", "aria-keyshortcuts": "?", onClick: { type: "hint" } };
  return h(
    "div",
    { id: "playing", key: "playing" },
    question && h("p", { id: "question", key: "question" }, withNames(question, view)),
    buttons,
    h("button", hint, "Hint"),
  );
}

/**
 * A double or a split that stakes no chips at a table with bets is paid for by the house.
 * @param {string} action
 * @param {View} view
 */
function priceText(action, view) {
  if (view.prices[action] > 0) {
    return money(view.prices[action]);
  }
  return hasBets(view) && (action === "double" || action === "split") ? "free" : "";
}

/**
 * @param {State} state
 * @param {View} view
 */
function waiting(state, view) {
  const own = ownSeats(state);
  const namesOf = (/** @type {Seat[]} */ seats) => seats.map(({ player }) => player);
  const broke = namesOf(own.filter((seat) => seat.hands.length === 0 && seat.chips < view.house.minBet));
  const away = namesOf(own.filter((seat) => seat.away));
  const player = view.turn?.player;
  const sitDown = { id: "sit-down", key: "sit-down", class: "main", onClick: { type: "openDialog", name: "players" } };
  return h(
    "div",
    { id: "waiting", key: "waiting" },
    h("p", { id: "whose-turn" }, withNames(player ? `It is ${player}'s turn.` : "You are watching.", view)),
    mayTimeOut(state) &&
      guardedButton(
        state,
        { type: "timeOut" },
        { id: "time-out" },
        h("span", {}, withNames(`Time out ${player}`, view)),
      ),
    away.length > 0 &&
      guardedButton(state, { type: "setAway", players: away, away: false }, { id: "come-back" }, "I'm back"),
    broke.length > 0 &&
      guardedButton(state, { type: "buy", players: broke }, { id: "buy-now" }, `Buy ${money(buyIn(view))}`),
    own.length === 0 && h("button", sitDown, "SIT DOWN"),
  );
}
