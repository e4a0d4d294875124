/**
 * Tells this browser's players what happened to their seats without them. A poll brings no events, so it compares each
 * view with what the browser stored of the last one that it saw, which may have been days ago.
 */

/** @import { Seat, SeenSeat, View } from "./types.js" */
import { ownSeats } from "./current-table.js";
import { byId, fill } from "./dom.js";
import { store, stored } from "./storage.js";
import { hasBets, isInPlay, isolateNames, money } from "./wording.js";

/**
 * Shows what is new in a view. It stays until the next task.
 * @param {View} view
 */
export function showNews(view) {
  // Another tab may have seen a later view than this one.
  if (view.version < stored.seen.version) {
    return;
  }
  const seats = ownSeats(view);
  const news = seats.flatMap((seat) => {
    const seen = stored.seen.seats.find(({ player }) => player === seat.player);
    return seen ? [absenceText(seen, seat, view), missedResultText(seen, seat, view)].filter(Boolean) : [];
  });
  store({ seen: { version: view.version, seats: seats.map((seat) => summarise(seat, view)) } });
  if (news.length > 0) {
    fill(byId("news"), ...isolateNames(news.join(" "), view));
  }
}

/**
 * Notes that this browser itself marked a player as away or back, which is then no news.
 * @param {string} player
 * @param {boolean} away
 */
export function noteOwnAbsence(player, away) {
  const seats = stored.seen.seats.map((seen) => (seen.player === player ? { ...seen, away } : seen));
  store({ seen: { ...stored.seen, seats } });
}

/**
 * The page marks a player with a hand in play as away only when it times them out.
 * @param {SeenSeat} seen
 * @param {Seat} seat
 * @param {View} view
 */
function absenceText(seen, seat, view) {
  if (seen.away || !seat.away) {
    return "";
  }
  const wasDealtInSince = view.round > seen.round && (seat.hands.length > 0 || worth(seat, view) !== seen.worth);
  const cause = seen.inPlay || wasDealtInSince ? "timed out" : "marked as away";
  return `${seat.player} was ${cause}, and now sits out.`;
}

/**
 * @param {SeenSeat} seen
 * @param {Seat} seat
 * @param {View} view
 */
function missedResultText(seen, seat, view) {
  const roundAtStake = seen.inPlay ? seen.round : seen.round + 1;
  if (!(seen.inPlay || seen.hasBet) || view.round <= roundAtStake) {
    return "";
  }
  const chips = `${seat.player} had ${money(seen.worth)} chips, and now has ${money(worth(seat, view))}.`;
  return `A round ended while ${seat.player} was gone. ${hasBets(view) ? chips : ""}`.trim();
}

/**
 * @param {Seat} seat
 * @param {View} view
 * @returns {SeenSeat}
 */
function summarise(seat, view) {
  const { player, away, nextBet } = seat;
  const inPlay = isInPlay(seat, view);
  return { player, away, inPlay, round: view.round, hasBet: nextBet > 0, worth: worth(seat, view) };
}

/**
 * Returns a seat's chips together with those that it has in play.
 * @param {Seat} seat
 * @param {View} view
 */
function worth(seat, view) {
  const stakes = [seat.insurance, ...seat.hands.map(({ bet }) => bet), ...seat.sideBets.map(({ stake }) => stake)];
  return isInPlay(seat, view) ? stakes.reduce((sum, stake) => sum + stake, seat.chips) : seat.chips;
}
