/** Runs the betting panel. Its fields and chips edit a draft (drafts.js), which the main button sends to the server. */

/** @import { Move, Seat, View } from "./types.js" */
import { otherSeats, ownSeats, sendMove, table } from "./current-table.js";
import { byId, element, fill, onPress } from "./dom.js";
import { draftOf, enteredBy, MAIN_BET, movesToPlace, repeatedStake } from "./drafts.js";
import { buyChips, buyLabel, setAway } from "./seats.js";
import { redraw, runTask, showAndLock, showNotice } from "./tasks.js";
import { betsText, hasBets, isolateNames, listWithAnd, money, shortOfChipsText } from "./wording.js";

const betField = /** @type {HTMLInputElement} */ (byId("bet"));

let selectedPlayer = "";

byId("betting").addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement) {
    enteredBy(selectedPlayer).set(target.name, Number(target.value));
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
onPress(byId("clear"), () => runForSelectedSeat(clearBets));
onPress(byId("buy"), () => runForSelectedSeat(buyChips));
onPress(byId("sit-out"), () => runForSelectedSeat(sitOutOrComeBack));

/**
 * Repeats the last bets of this browser's players who are present. If one of them cannot, it places none, and the panel
 * opens at that player's bet.
 * @param {View} view
 * @returns {Promise<boolean>} whether to deal now
 */
export async function repeatLastBets(view) {
  const present = ownSeats(view).filter((seat) => !seat.away);
  const unable = present.find((seat) => repeatedStake(seat) === 0);
  if (unable || present.length === 0) {
    selectedPlayer = unable?.player ?? selectedPlayer;
    return false;
  }
  const moves = present.map(({ player }) => ({ move: "rebet", player }));
  return (await sendBeforeDeal(moves, view)) && othersYetToBet(table?.view ?? view).length === 0;
}

/**
 * Places the drafted bets. If one is refused, the panel stays at that player's bet.
 * @param {View} view
 * @returns {Promise<boolean>} whether to deal now
 */
export async function placeDraftedBets(view) {
  return (await sendBeforeDeal(unsentMoves(view), view)) && othersYetToBet(table?.view ?? view).length === 0;
}

/**
 * Fills the panel, if this browser can bet.
 * @param {View | null} view
 * @returns {boolean} whether it can
 */
export function showPanel(view) {
  const seats = view === null ? [] : ownSeats(view);
  if (view === null || !hasBets(view) || view.turn !== null || seats.length === 0) {
    return false;
  }
  const seat = seats.find(({ player }) => player === selectedPlayer) ?? seats[0];
  selectedPlayer = seat.player;
  const isWaiting = othersYetToBet(view).length > 0 && unsentMoves(view).length === 0;
  fillFields(seat, view);
  fill(byId("bettors"), ...(seats.length > 1 ? seats.map((each) => playerTab(each, view)) : []));
  const waiting = isWaiting ? `Waiting for ${listWithAnd(othersYetToBet(view))} to bet.` : "";
  fill(byId("betting-note"), ...isolateNames(`${noteOn(seat, view)} ${waiting}`.trim(), view));
  fill(byId("deal"), mainButtonLabel(view, isWaiting));
  fill(byId("buy"), buyLabel(view));
  fill(byId("sit-out"), seat.away ? "I'm back" : "Sit out");
  byId("deal").classList.toggle("done", isWaiting);
  byId("deal-now").hidden = !isWaiting || !view.canDeal;
  byId("sit-out").hidden = view.seats.length < 2 && !seat.away;
  return true;
}

/**
 * Sends changes of bets that are meant for the deal after a view. None is sent once that deal has been made.
 * @param {(Move & {player: string})[]} moves
 * @param {View} view
 * @returns {Promise<boolean>} whether all came in time
 */
async function sendBeforeDeal(moves, view) {
  for (const move of moves) {
    selectedPlayer = move.player;
    if ((await sendMove(move, (latest) => latest.round === view.round)) === null) {
      showNotice(`Too late: the cards were already dealt. Nothing is kept for ${move.player}'s next round.`);
      return false;
    }
  }
  return true;
}

/** @param {(seat: Seat, view: View) => Promise<unknown>} task */
function runForSelectedSeat(task) {
  const view = table?.view;
  const seat = view?.seats.find(({ player }) => player === selectedPlayer);
  if (view && seat) {
    runTask(() => task(seat, view));
  }
}

/**
 * Empties the fields, and withdraws what has been placed.
 * @param {Seat} seat
 * @param {View} view
 */
async function clearBets(seat, view) {
  [MAIN_BET, ...view.house.sideBets].forEach((name) => enteredBy(seat.player).set(name, 0));
  await sendBeforeDeal(movesToPlace(seat, view), view);
}

/** @param {Seat} seat */
async function sitOutOrComeBack({ player, away }) {
  await setAway(player, !away);
  await showAndLock();
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
function noteOn(seat, view) {
  const { player, nextBets } = seat;
  if (seat.away) {
    return `${player} sits out.`;
  }
  if (nextBets.length > 1) {
    return `${player} bets ${betsText(nextBets)}. Another amount would be for one spot.`;
  }
  if (nextBets.length > 0 && movesToPlace(seat, view).length > 0) {
    return `${player}'s bet of ${betsText(nextBets)} stands until the change is placed.`;
  }
  return shortOfChipsText(seat, view);
}

/**
 * @param {View} view
 * @param {boolean} isWaiting
 */
function mainButtonLabel(view, isWaiting) {
  if (othersYetToBet(view).length === 0) {
    return "DEAL";
  }
  return isWaiting && ownSeats(view).some((seat) => seat.nextBet > 0) ? "PLACED" : "BET";
}

/**
 * Adds a chip to the bet that was entered. A bet that is only suggested is replaced.
 * @param {number} amount
 */
function addToBet(amount) {
  const entered = enteredBy(selectedPlayer);
  entered.set(MAIN_BET, Number(((entered.get(MAIN_BET) ?? 0) + amount).toFixed(2)));
  redraw();
}

/** @param {View} view */
function unsentMoves(view) {
  return ownSeats(view).flatMap((seat) => movesToPlace(seat, view));
}

/**
 * Returns the players at other browsers who are present, have the chips to bet, and have not bet.
 * @param {View} view
 */
function othersYetToBet(view) {
  return otherSeats(view)
    .filter((seat) => !seat.away && seat.nextBet === 0 && seat.chips >= view.house.minBet)
    .map((seat) => seat.player);
}

/**
 * Makes the fields hold a player's draft. One that does already is left alone, since it may be half typed.
 * @param {Seat} seat
 * @param {View} view
 */
function fillFields(seat, view) {
  const draft = draftOf(seat, view);
  Object.assign(betField, { min: view.house.minBet, max: view.house.maxBet });
  fill(byId("sides"), ...view.house.sideBets.map(sideBetField));
  for (const field of byId("betting").querySelectorAll("input")) {
    const amount = draft.get(field.name);
    if (Number(field.value) !== amount) {
      field.value = String(amount || "");
    }
  }
}

/** @param {string} name */
function sideBetField(name) {
  const input = element("input", "");
  Object.assign(input, { name, type: "number", inputMode: "decimal", step: "any", min: 0, placeholder: 0 });
  return element("label", "stake", name.replaceAll("-", " "), input);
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
