/**
 * Runs the betting panel. Each player at this browser has a draft of their bets, which the fields and chips edit.
 * The drafts reach the server when the main button is pressed.
 *
 * A draft is for one spot. Where another client has bet on several, it begins with the first of them, and bets that are
 * placed already stay on all their spots until that amount is changed.
 */

/** @import { Move, Seat, View } from "./types.js" */
import { isOwn, ownSeats, sendMove, table } from "./current-table.js";
import { byId, element, fill, onPress } from "./dom.js";
import { redraw, runTask } from "./tasks.js";
import { betsText, hasBets, isolateNames, listWithAnd, money, shortOfChipsText } from "./wording.js";

const SUGGESTED_BET = 10;
const BUY_IN = 1000;

/** The key of the main bet in a draft. Each key is the `name` of an input field, and the main bet's field has none. */
const MAIN_BET = "";

const betField = /** @type {HTMLInputElement} */ (byId("bet"));

/**
 * For each player, the amount that they mean to put on the main bet and on each side bet in the coming round.
 * @type {Map<string, Map<string, number>>}
 */
const drafts = new Map();
/** @type {Set<string>} */
const sittingOut = new Set();

/** The table and the round that the drafts were made after. */
let draftedRound = "";
/** Whether the panel was asked for, in place of the last round's result. */
let isPanelOpen = false;
let selectedPlayer = "";
/** The player whose draft the fields now hold. */
let playerInFields = "";
/** Until the bet is edited it is only a suggestion, which a chip replaces instead of adding to it. */
let isBetEdited = false;

byId("betting").addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement) {
    isBetEdited ||= target === betField;
    drafts.get(selectedPlayer)?.set(target.name, Number(target.value));
    redraw();
  }
});
for (const chip of document.querySelectorAll("button.chip")) {
  chip.addEventListener("click", () => addToBet(Number(chip.getAttribute("value"))));
}
byId("bettors").addEventListener("click", ({ target }) => {
  const tab = target instanceof Element ? target.closest("button") : null;
  selectedPlayer = tab?.value || selectedPlayer;
  redraw();
  /** @type {HTMLElement | null} */ (document.querySelector('#bettors [aria-pressed="true"]'))?.focus();
});
onPress(byId("clear"), () => setBet(0));
onPress(byId("buy"), () => runTask(() => sendMove({ move: "buy", player: selectedPlayer, amount: BUY_IN })));
onPress(byId("sit-out"), () => {
  setBet(0);
  sittingOut.add(selectedPlayer);
  runTask(() => sendMove({ move: "bet", player: selectedPlayer, amount: 0 }));
});

/** Has the betting panel shown in place of the last round's result. */
export function openPanel() {
  isPanelOpen = true;
}

/**
 * Repeats the last bets of this browser's players. If one of them cannot, it places none, and opens the panel at that
 * player's bet.
 * @param {View} view
 * @returns {Promise<boolean>} whether to deal now
 */
export async function repeatLastBets(view) {
  isPanelOpen = true;
  const playing = ownSeats(view).filter((seat) => !sittingOut.has(seat.player));
  const unable = playing.find((seat) => seat.standingBet === 0 && (seat.hands.length > 0 || playing.length === 1));
  if (unable) {
    selectedPlayer = unable.player;
    return false;
  }
  const able = playing.filter((seat) => seat.standingBet > 0);
  for (const { player } of able) {
    await sendMove({ move: "rebet", player });
  }
  return able.length > 0 && othersYetToBet(table?.view ?? view).length === 0;
}

/**
 * Places the drafted bets. If one is refused, the panel stays at that player's bet.
 * @param {View} view
 * @returns {Promise<boolean>} whether to deal now, as it is if everyone has bet or if there was nothing left to place
 */
export async function placeDraftedBets(view) {
  const moves = movesToPlaceDrafts(view);
  for (const move of moves) {
    selectedPlayer = move.player;
    await sendMove(move);
  }
  for (const seat of ownSeats(view)) {
    if (draftOf(seat, view).get(MAIN_BET)) {
      sittingOut.delete(seat.player);
    } else {
      sittingOut.add(seat.player);
    }
  }
  return moves.length === 0 || othersYetToBet(table?.view ?? view).length === 0;
}

/**
 * Fills the panel, if it is time for this browser to bet.
 * @param {View | null} view
 * @returns {boolean} whether it is
 */
export function showPanel(view) {
  dropDraftsOfOtherRounds(view);
  if (view === null || !isTimeToBet(view)) {
    return false;
  }
  const seats = ownSeats(view);
  const seat = seats.find(({ player }) => player === selectedPlayer) ?? seats[0];
  selectedPlayer = seat.player;
  if (playerInFields !== selectedPlayer) {
    fillFields(seat, view);
  }
  fill(byId("bettors"), ...(seats.length > 1 ? seats.map((each) => playerTab(each, view)) : []));
  fill(byId("betting-note"), ...isolateNames(note(seat, view), view));
  fill(byId("deal"), mainButtonLabel(view));
  byId("sit-out").hidden = view.seats.length < 2;
  return true;
}

/** @param {View | null} view */
function dropDraftsOfOtherRounds(view) {
  const round = `${table?.id} ${view?.round}`;
  if (draftedRound !== round) {
    draftedRound = round;
    drafts.clear();
    isPanelOpen = false;
    playerInFields = "";
  }
}

/** @param {View} view */
function isTimeToBet(view) {
  const seats = ownSeats(view);
  const mayBet = hasBets(view) && view.turn === null && seats.length > 0;
  const hasNoResult = view.phase === "betting" || seats.every(({ hands }) => hands.length === 0);
  return mayBet && (isPanelOpen || hasNoResult);
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
function note(seat, view) {
  const sitsOut = !draftOf(seat, view).get(MAIN_BET) && sittingOut.has(seat.player);
  const aboutSeat = sitsOut ? `${seat.player} sits out.` : severalSpotsText(seat) || shortOfChipsText(seat, view);
  const others = othersYetToBet(view);
  const isWaiting = others.length > 0 && movesToPlaceDrafts(view).length === 0;
  return `${aboutSeat} ${isWaiting ? `Waiting for ${listWithAnd(others)} to bet.` : ""}`.trim();
}

/** @param {Seat} seat */
function severalSpotsText({ player, nextBets }) {
  return nextBets.length > 1 ? `${player} bets ${betsText(nextBets)}. Another amount would be for one spot.` : "";
}

/** @param {View} view */
function mainButtonLabel(view) {
  if (othersYetToBet(view).length === 0) {
    return "DEAL";
  }
  return movesToPlaceDrafts(view).length === 0 ? "DEAL NOW" : "BET";
}

/** @param {number} amount */
function addToBet(amount) {
  const sum = (isBetEdited ? Number(betField.value) : 0) + amount;
  setBet(Number(sum.toFixed(2)));
}

/** @param {number} amount */
function setBet(amount) {
  betField.value = String(amount || "");
  betField.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Returns a player's draft. A new one begins with the bets that they have placed, or else with those of the last round.
 * @param {Seat} seat
 * @param {View} view
 */
function draftOf(seat, view) {
  const draft = drafts.get(seat.player) ?? new Map([[MAIN_BET, seat.nextBets[0] ?? suggestedBet(seat, view)]]);
  const sideBets = seat.nextBet > 0 ? seat.nextSideBets : seat.sideBets;
  for (const name of view.house.sideBets.filter((offered) => !draft.has(offered))) {
    draft.set(name, stakeOn(name, sideBets));
  }
  drafts.set(seat.player, draft);
  return draft;
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
function suggestedBet(seat, { house }) {
  if (sittingOut.has(seat.player)) {
    return 0;
  }
  return seat.standingBets[0] ?? Math.min(Math.max(SUGGESTED_BET, house.minBet), house.maxBet);
}

/**
 * @param {string} name
 * @param {{name: string, stake: number}[]} sideBets
 */
function stakeOn(name, sideBets) {
  return sideBets.find((side) => side.name === name)?.stake ?? 0;
}

/**
 * Returns a move for each drafted amount that differs from the server's. Without a main bet, side bets are withdrawn.
 * @param {View} view
 */
function movesToPlaceDrafts(view) {
  /** @type {(Move & {player: string})[]} */
  const moves = [];
  for (const seat of ownSeats(view)) {
    const { player } = seat;
    const draft = draftOf(seat, view);
    for (const [name, drafted] of draft) {
      const amount = draft.get(MAIN_BET) ? drafted : 0;
      if (name === MAIN_BET && amount !== (seat.nextBets[0] ?? 0)) {
        moves.push({ move: "bet", player, amount });
      } else if (name !== MAIN_BET && amount !== stakeOn(name, seat.nextSideBets)) {
        moves.push({ move: "side", name, player, amount });
      }
    }
  }
  return moves;
}

/**
 * Returns the players at other browsers who have the chips to bet, and have not bet.
 * @param {View} view
 */
function othersYetToBet(view) {
  const undecided = view.seats.filter((seat) => seat.nextBet === 0 && seat.chips >= view.house.minBet);
  return undecided.map((seat) => seat.player).filter((player) => !isOwn(player));
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
function fillFields(seat, view) {
  const draft = draftOf(seat, view);
  playerInFields = seat.player;
  isBetEdited = false;
  Object.assign(betField, { value: draft.get(MAIN_BET) || "", min: view.house.minBet, max: view.house.maxBet });
  const sideFields = view.house.sideBets.map((name) => {
    const input = element("input", "");
    Object.assign(input, { name, type: "number", inputMode: "decimal", step: "any", min: 0, placeholder: 0 });
    input.value = String(draft.get(name) || "");
    return element("label", "stake", name.replaceAll("-", " "), input);
  });
  byId("sides").replaceChildren(...sideFields);
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
function playerTab(seat, view) {
  const amount = draftOf(seat, view).get(MAIN_BET);
  const name = element("bdi", "", seat.player);
  const button = element("button", "", name, " ", element("small", "", amount ? money(amount) : "out"));
  button.value = seat.player;
  button.ariaPressed = String(seat.player === selectedPlayer);
  return button;
}
