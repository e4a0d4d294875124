/**
 * Holds what each player at this browser means to bet in the coming round, and works out the moves that place it.
 *
 * A draft is what the player has entered, over a suggestion that follows the table. It is for one spot. Where another
 * client has bet on several, it begins with the first, and those bets stay until that amount is changed.
 */

/** @import { Move, Seat, View } from "./types.js" */
import { table } from "./current-table.js";

const SUGGESTED_BET = 10;

/** The key of the main bet in a draft. Each key is the `name` of an input field, and the main bet's field has none. */
export const MAIN_BET = "";

/**
 * For each player, the amounts that they have entered since the last deal.
 * @type {Map<string, Map<string, number>>}
 */
const entries = new Map();
let tableAndRound = "";

/** @param {string} player */
export function enteredBy(player) {
  const present = `${table?.id} ${table?.view.round}`;
  if (tableAndRound !== present) {
    tableAndRound = present;
    entries.clear();
  }
  const entered = entries.get(player) ?? new Map();
  entries.set(player, entered);
  return entered;
}

/**
 * Returns the amounts for the main bet and each side bet. Until others are entered, they are the bets that the player
 * has placed, or else those of the last round if the chips cover them.
 * @param {Seat} seat
 * @param {View} view
 * @returns {Map<string, number>}
 */
export function draftOf(seat, view) {
  const sideBets = seat.nextBet === 0 && seat.standingBet > 0 ? seat.sideBets : seat.nextSideBets;
  const draft = new Map([[MAIN_BET, seat.standingBets[0] ?? suggestedBet(seat, view)]]);
  view.house.sideBets.forEach((name) => draft.set(name, stakeOn(name, sideBets)));
  return new Map([...draft, ...enteredBy(seat.player)]);
}

/**
 * Returns a move for each drafted amount that differs from the server's. Without a main bet, side bets are withdrawn.
 * @param {Seat} seat
 * @param {View} view
 * @returns {(Move & {player: string})[]}
 */
export function movesToPlace(seat, view) {
  const { player } = seat;
  const draft = draftOf(seat, view);
  const amount = draft.get(MAIN_BET);
  const main = amount === (seat.nextBets[0] ?? 0) ? [] : [{ move: "bet", player, amount }];
  const sides = view.house.sideBets
    .map((name) => ({ move: "side", name, player, amount: amount ? draft.get(name) : 0 }))
    .filter((side) => side.amount !== stakeOn(side.name, seat.nextSideBets));
  // A new main bet goes last, so that a deal in between stakes nothing instead of a part.
  return seat.nextBet === 0 ? [...sides, ...main] : [...main, ...sides];
}

/**
 * Returns all that NEW GAME would stake for a seat, or 0 unless it has just played and can repeat those bets.
 * @param {Seat} seat
 */
export function repeatedStake({ hands, nextBet, standingBet, standingBets, sideBets, nextSideBets }) {
  if (hands.length === 0 || standingBet === 0) {
    return 0;
  }
  const sides = [...(nextBet > 0 ? [] : sideBets), ...nextSideBets];
  const stakeByName = new Map(sides.map(({ name, stake }) => [name, stake]));
  return [...stakeByName.values()].reduce((sum, stake) => sum + stake * standingBets.length, standingBet);
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
function suggestedBet({ away, chips }, { house }) {
  if (away || chips < house.minBet) {
    return 0;
  }
  return Math.max(house.minBet, Math.min(SUGGESTED_BET, house.maxBet, Math.floor(chips)));
}

/**
 * @param {string} name
 * @param {{name: string, stake: number}[]} sideBets
 */
function stakeOn(name, sideBets) {
  return sideBets.find((side) => side.name === name)?.stake ?? 0;
}
