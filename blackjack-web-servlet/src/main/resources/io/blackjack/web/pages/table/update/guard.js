/**
 * Keeps a press from landing on a button that was not there when the finger set out. Each kind of button has its own
 * place in a panel, but the panels share the bottom of a phone's screen. So when the buttons come to mean something
 * else, those that send a move ignore presses for a moment.
 */

/** @import { Draft, State } from "../types.js" */
import { repeatedStake } from "../bets.js";
import { isResultPast, ownSeats, panelOf } from "../state.js";

const NEW_BUTTONS_MS = 1000;
const DOUBLE_TAP_MS = 500;

/**
 * Says whether a press counts, and if so keeps the second half of a double tap from counting too.
 * @param {Draft} draft
 * @param {boolean} byLetter a key names its action, so it is held back only from a hand that others have brought up
 */
export function admits(draft, byLetter) {
  const { guard, now } = draft;
  if (now < guard.until && !(byLetter && !guard.byOthers)) {
    return false;
  }
  guard.until = now + DOUBLE_TAP_MS;
  guard.byOthers = false;
  return true;
}

/** @param {Draft} draft */
export function guardNewButtons(draft) {
  const { guard } = draft;
  const situation = situationOf(draft);
  // While the cards of a player's own move were dealt there was no button, and that time counts.
  const isAfterOwnPause = guard.situation === "none" && !guard.byOthers;
  if (situation !== guard.situation && !isAfterOwnPause) {
    guard.until = draft.now + NEW_BUTTONS_MS;
  }
  guard.situation = situation;
}

/**
 * Returns a text that changes whenever a button that sends a move is new, or would do something else.
 * @param {State} state
 */
function situationOf(state) {
  const { view } = state;
  const panel = state.dialog === null ? panelOf(state) : "dialog";
  const own = ownSeats(state);
  switch (panel) {
    case "playing": {
      const seat = own.find(({ player }) => player === view?.turn?.player);
      return JSON.stringify([view?.round, view?.phase, seat?.player, view?.turn?.hand, seat?.hands.length]);
    }
    case "result":
      return JSON.stringify([panel, state.results[0]?.round, isResultPast(state), own.map(repeatedStake)]);
    case "betting":
    case "waiting":
      return JSON.stringify([panel, view?.rules, view?.turn?.id, own.map(({ away }) => away)]);
    default:
      return panel;
  }
}
