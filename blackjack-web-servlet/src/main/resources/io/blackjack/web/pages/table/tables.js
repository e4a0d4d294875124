/** What both `update` and `view` need to know for the dialogs that choose and share a table. */

/** @import { State } from "./types.js" */
import { hasBets, isInPlay, ownSeats } from "./state.js";
import { SIDE_BETS } from "./wording.js";

/** What the server calls a player who gave no name. */
const DEFAULT_NAME = "Player";

/**
 * Returns the link in the invitation: to one seat if it is for that, and otherwise to the table.
 * @param {State} state
 */
export function inviteLink({ device, dialog, kept }) {
  return `${device.address}#table=${dialog?.seat?.key ?? kept.invite}`;
}

/**
 * Returns this browser's seat that still has the default name, unless a new name would cost it a hand or idle chips.
 * @param {State} state
 */
export function unnamedSeat(state) {
  const { view } = state;
  return ownSeats(state).find(
    (seat) => view && seat.player === DEFAULT_NAME && !isInPlay(seat, view) && (hasBets(view) || seat.chips === 0),
  );
}

/**
 * Finds the side bets that typed rules offer, each with the item that names it.
 * @param {string} rules
 */
export function sideBetsIn(rules) {
  return rules.split(/[\s,;]+/).flatMap((item) => {
    const [name, value] = item.toLowerCase().split("=");
    return SIDE_BETS.includes(name) && value !== "none" && value !== "no" ? [{ name, item }] : [];
  });
}
