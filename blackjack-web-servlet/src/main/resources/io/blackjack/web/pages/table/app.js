/**
 * Starts the blackjack page, and connects the buttons of a round to the server.
 *
 * A click queues a task (tasks.js). The task sends a move and takes the server's answer as the present view
 * (current-table.js), and then `render` draws the whole page again from that view.
 */

/** @import { Move, View } from "./types.js" */
import * as bets from "./bets.js";
import { wireChooser } from "./chooser.js";
import * as coach from "./coach.js";
import { hideStartControls, keepFocus, showControls, wireControls } from "./controls.js";
import { ensureTable, ownSeats, reloadTable, sendMove, table } from "./current-table.js";
import { animateDeal } from "./deal-animation.js";
import { fitCards, showTable } from "./display.js";
import { byId, fill } from "./dom.js";
import { wireInvitations } from "./invitations.js";
import { showNews } from "./news.js";
import { showPlayers, wirePlayers } from "./players.js";
import { letOthersFetchResult, moveOn, viewToShow } from "./results.js";
import { wireRules } from "./rules.js";
import { brokeSeats, buyChips, comeBack, setAway } from "./seats.js";
import { onStoredByOtherTab, stored } from "./storage.js";
import { redraw, runTask, showAndLock, showNotice, startPolling } from "./tasks.js";
import { hasBets, screenReaderText } from "./wording.js";

wireControls({
  newGame: () => runTask(() => startRound(bets.repeatLastBets)),
  deal: () => runTask(() => startRound(bets.placeDraftedBets)),
  dealNow: () => runTask(async () => deal((await ensureTable()).view)),
  moveOn: () => runTask(leaveResult),
  comeBack: () => runTask(async () => comeBack((await ensureTable()).view)),
  buy: () => runTask(buyForBrokeSeats),
  action: (action, turnId) => runTask(() => decide({ move: action }, turnId, coach.prepareGrade(action))),
  timeout: (turnId) => runTask(() => timeOut(turnId)),
  hint: coach.showHint,
});
wireChooser();
wireRules();
onStoredByOtherTab(() => {
  const isSameTable = stored.id === (table?.id ?? null);
  return isSameTable ? redraw() : runTask(reloadTable);
});
showTable(null);
startPolling(render);
wirePlayers();
wireInvitations();

/** @param {boolean} byOtherPlayer whether the change to be shown was made at another browser */
function render(byOtherPlayer) {
  const latest = table?.view ?? null;
  const view = latest && viewToShow(latest);
  if (latest !== null) {
    showNews(latest);
  }
  coach.update(view);
  showTable(view, coach.accuracyAtSeat);
  const isBetting = stored.unreadResult === null && bets.showPanel(view);
  showControls(view, isBetting, byOtherPlayer);
  showPlayers(latest);
  fill(byId("spoken"), view === null ? "" : screenReaderText(view));
  keepFocus();
  fitCards();
}

/** @param {(view: View) => Promise<boolean>} placeBets places this browser's bets, and says whether to deal now */
async function startRound(placeBets) {
  const { view } = await ensureTable();
  moveOn();
  if (!hasBets(view) && ownSeats(view).every((seat) => seat.away)) {
    await comeBack(view);
  }
  if (!hasBets(view) || (await placeBets(view))) {
    await deal(view);
  } else {
    await showAndLock();
  }
}

/**
 * Deals the round after a view's, unless another player has done so meanwhile.
 * @param {View} view
 */
async function deal(view) {
  await letOthersFetchResult(table?.view ?? view);
  await play({ move: "deal" }, (latest) => latest.round === view.round);
}

async function leaveResult() {
  moveOn();
  await showAndLock();
}

async function buyForBrokeSeats() {
  const { view } = await ensureTable();
  for (const seat of brokeSeats(view)) {
    await buyChips(seat, view);
  }
}

/**
 * Times a player out, and marks them as away. The mark goes first, since their page reads it as the timeout only
 * while their hand is in play.
 * @param {number} turnId
 */
async function timeOut(turnId) {
  const player = table?.view.turn?.player;
  if (player !== undefined) {
    await setAway(player, true, (latest) => latest.turn?.id === turnId);
  }
  await decide({ move: "timeout" }, turnId);
}

/**
 * Sends a move that answers one decision, unless the table has gone on to another.
 * @param {Move} move
 * @param {number} turnId the decision that was on the screen
 * @param {() => void} [onAccepted]
 */
async function decide(move, turnId, onAccepted) {
  if (!(await play(move, (latest) => latest.turn?.id === turnId, onAccepted))) {
    showNotice("The game had moved on, so that did not count. This is the table now.");
  }
}

/**
 * Sends a move, and animates the cards that it deals.
 * @param {Move} move
 * @param {(view: View) => boolean} stillApplies
 * @param {() => void} [onAccepted]
 * @returns {Promise<boolean>} whether the move was made
 */
async function play(move, stillApplies, onAccepted) {
  const change = await sendMove(move, stillApplies);
  if (change === null) {
    return false;
  }
  const { before, after } = change;
  onAccepted?.();
  coach.update(after);
  if (after.round !== before.round) {
    hideStartControls();
  }
  await animateDeal(before, after, after.events);
  return true;
}
