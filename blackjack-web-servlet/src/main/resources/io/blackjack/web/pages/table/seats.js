/** Sends the moves for a seat that several parts of the page offer: going away, coming back and buying chips. */

/** @import { Seat, View } from "./types.js" */
import { ownSeats, sendMove } from "./current-table.js";
import { enteredBy } from "./drafts.js";
import { noteOwnAbsence } from "./news.js";
import { money } from "./wording.js";

const BUY_IN = 1000;

/**
 * Marks a player as away or as back, unless the table has them so already.
 * @param {string} player
 * @param {boolean} away
 * @param {(view: View) => boolean} stillApplies
 */
export async function setAway(player, away, stillApplies = () => true) {
  const isNeeded = (/** @type {View} */ view) =>
    stillApplies(view) && view.seats.some((seat) => seat.player === player && seat.away !== away && !seat.leaving);
  if (await sendMove({ move: away ? "away" : "back", player }, isNeeded)) {
    enteredBy(player).clear();
    noteOwnAbsence(player, away);
  }
}

/**
 * Brings back all of this browser's players.
 * @param {View} view
 */
export async function comeBack(view) {
  for (const { player } of ownSeats(view)) {
    await setAway(player, false);
  }
}

/**
 * Returns this browser's seats that have no hand, and too few chips for the table's smallest bet.
 * @param {View} view
 */
export function brokeSeats(view) {
  return ownSeats(view).filter((seat) => seat.hands.length === 0 && seat.chips < view.house.minBet);
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
export function buyChips({ player }, view) {
  return sendMove({ move: "buy", player, amount: buyIn(view) });
}

/** @param {View} view */
export function buyLabel(view) {
  return `Buy ${money(buyIn(view))}`;
}

/** @param {View} view */
function buyIn(view) {
  return Math.max(BUY_IN, view.house.minBet);
}
