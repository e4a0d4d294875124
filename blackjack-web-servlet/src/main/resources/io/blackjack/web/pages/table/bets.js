/**
 * What each player at this browser means to bet in the coming round: what they have typed, over a suggestion. It is for
 * one spot. Where another client has bet on several, it begins with the first, and those stay until that is changed.
 */

/** @import { Move, Seat, State, View } from "./types.js" */
import { othersYetToBet, ownSeats } from "./state.js";

const SUGGESTED_BET = 10;

/** The main bet's name among those of the side bets. */
export const MAIN_BET = "";

/**
 * Returns the seat whose bet the panel shows.
 * @param {State} state
 */
export function bettorOf(state) {
  const seats = ownSeats(state);
  return seats.find(({ player }) => player === state.bettor) ?? seats[0];
}

/**
 * Returns the text in one of a player's fields.
 * @param {State} state
 * @param {View} view
 * @param {Seat} seat
 * @param {string} name
 */
export function fieldText(state, view, seat, name) {
  return state.typed.get(seat.player)?.get(name) ?? String(suggestion(view, seat, name) || "");
}

/**
 * Returns a move for each amount that differs from the server's. Without a main bet, side bets are withdrawn.
 * @param {State} state
 * @param {View} view
 * @param {Seat} seat
 * @returns {Move[]}
 */
export function movesToPlace(state, view, seat) {
  const { player } = seat;
  const amount = Number(fieldText(state, view, seat, MAIN_BET));
  const main = amount === (seat.nextBets[0] ?? 0) ? [] : [{ move: "bet", player, amount }];
  const sides = view.house.sideBets
    .map((name) => ({ move: "side", name, player, amount: amount ? Number(fieldText(state, view, seat, name)) : 0 }))
    .filter((side) => side.amount !== stakeOn(side.name, seat.nextSideBets));
  // A new main bet goes last, so that a deal in between stakes nothing instead of a part.
  return seat.nextBet === 0 ? [...sides, ...main] : [...main, ...sides];
}

/**
 * Says whether this browser's bets are all placed, and the deal waits for others.
 * @param {State} state
 * @param {View} view
 */
export function waitsForOthers(state, view) {
  const isPlaced = ownSeats(state).every((seat) => movesToPlace(state, view, seat).length === 0);
  return isPlaced && othersYetToBet(state).length > 0;
}

/**
 * Says whether a seat could pay its main bet, but not its side bets too.
 * @param {State} state
 * @param {View} view
 * @param {Seat} seat
 */
export function cannotPaySideBets(state, view, seat) {
  const typed = Number(fieldText(state, view, seat, MAIN_BET));
  const bets = typed === seat.nextBets[0] ? seat.nextBets : [typed];
  const sides = sum(view.house.sideBets.map((name) => Number(fieldText(state, view, seat, name))));
  return typed > 0 && sum(bets) <= seat.chips && sum(bets.map((bet) => bet + sides)) > seat.chips;
}

/**
 * Returns all that NEW GAME would stake for a seat, or 0 unless it has just played and can repeat those bets.
 * @param {Seat} seat
 */
export function repeatedStake({ hands, chips, nextBet, standingBets, sideBets, nextSideBets }) {
  const sides = new Map([...(nextBet > 0 ? [] : sideBets), ...nextSideBets].map(({ name, stake }) => [name, stake]));
  const stake = sum(standingBets.map((bet) => bet + sum([...sides.values()])));
  return hands.length > 0 && stake <= chips ? stake : 0;
}

/**
 * Adds amounts exactly, which are whole hundredths.
 * @param {number[]} amounts
 */
export function sum(amounts) {
  return amounts.reduce((total, amount) => total + Math.round(amount * 100), 0) / 100;
}

/**
 * Suggests the bets that are placed, or else the last round's unless they would take more than half of the chips.
 * @param {View} view
 * @param {Seat} seat
 * @param {string} name
 */
function suggestion({ house }, seat, name) {
  const repeats = seat.nextBet === 0 && repeatedStake(seat) > 0 && 2 * repeatedStake(seat) <= seat.chips;
  if (name !== MAIN_BET) {
    return stakeOn(name, repeats ? [...seat.nextSideBets, ...seat.sideBets] : seat.nextSideBets);
  }
  if (seat.nextBet > 0 || repeats) {
    return seat.standingBets[0];
  }
  const canBet = !seat.away && seat.chips >= house.minBet;
  return canBet ? Math.max(house.minBet, Math.min(SUGGESTED_BET, house.maxBet, Math.floor(seat.chips))) : 0;
}

/**
 * @param {string} name
 * @param {{name: string, stake: number}[]} sideBets
 */
function stakeOn(name, sideBets) {
  return sideBets.find((side) => side.name === name)?.stake ?? 0;
}
