/**
 * Keeps a round's result on the screen until this browser's players move on, even if others deal again. The server
 * holds only the latest round, so the browser stores the view that has the result.
 */

/** @import { View } from "./types.js" */
import { otherSeats, ownSeats, table } from "./current-table.js";
import { pause } from "./dom.js";
import { store, stored } from "./storage.js";

/** Long enough for every other browser to have asked for the table twice. */
const FETCH_TIME_MS = 2500;

let lastFinished = { tableAndRound: "", seenAt: 0 };

/**
 * Stores any new result of this browser's players, and returns the view to draw. That is the table as it is, unless a
 * later round has replaced an unread result.
 * @param {View} view
 */
export function viewToShow(view) {
  if (view.phase === "finished") {
    const tableAndRound = `${table?.id} ${view.round}`;
    if (lastFinished.tableAndRound !== tableAndRound) {
      lastFinished = { tableAndRound, seenAt: performance.now() };
    }
    const tookPart = ownSeats(view).some((seat) => seat.hands.length > 0);
    if (tookPart && stored.unreadResult === null && view.round > stored.lastReadRound) {
      store({ unreadResult: view });
    }
  }
  return stored.unreadResult !== null && stored.unreadResult.round < view.round ? stored.unreadResult : view;
}

/** Lets the result on the screen go. */
export function moveOn() {
  if (stored.unreadResult !== null) {
    store({ lastReadRound: stored.unreadResult.round, unreadResult: null });
  }
}

/**
 * Waits before a deal until other browsers have had time to fetch their result. Those who have bet again have seen it.
 * @param {View} view
 */
export async function letOthersFetchResult(view) {
  if (otherSeats(view).some((seat) => seat.hands.length > 0 && seat.nextBet === 0)) {
    await pause(lastFinished.seenAt + FETCH_TIME_MS - performance.now());
  }
}
