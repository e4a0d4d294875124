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
import { ensureTable, reloadTable, sendMove, table } from "./current-table.js";
import { animateDeal } from "./deal-animation.js";
import { showTable } from "./display.js";
import { byId, fill } from "./dom.js";
import { wireInvitations } from "./invitations.js";
import { showPlayers, wirePlayers } from "./players.js";
import { onStoredByOtherTab, stored } from "./storage.js";
import { redraw, runTask, showNotice, startPolling } from "./tasks.js";
import { hasBets, screenReaderText } from "./wording.js";

wireControls({
  newGame: () => runTask(() => startRound(bets.repeatLastBets)),
  deal: () => runTask(() => startRound(bets.placeDraftedBets)),
  changeBet: () => runTask(async () => bets.openPanel()),
  action: (action, turnId) => runTask(() => decide({ move: action }, turnId, coach.prepareGrade(action))),
  timeout: (turnId) => runTask(() => decide({ move: "timeout" }, turnId)),
  hint: coach.showHint,
});
wireChooser();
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
  const view = table?.view ?? null;
  coach.update();
  showTable(view, coach.notesFor);
  const isBetting = bets.showPanel(view);
  showControls(view, isBetting, byOtherPlayer);
  showPlayers(view);
  fill(byId("spoken"), view === null ? "" : screenReaderText(view));
  keepFocus();
  document.querySelector('#seats [aria-current="true"]')?.scrollIntoView({ block: "nearest" });
}

/** @param {(view: View) => Promise<boolean>} placeBets places this browser's bets, and says whether to deal now */
async function startRound(placeBets) {
  const { view } = await ensureTable();
  if (!hasBets(view) || (await placeBets(view))) {
    // If another player has dealt meanwhile, the round has begun and must not be dealt again.
    await play({ move: "deal" }, (latest) => latest.round === view.round);
  }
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
  coach.update();
  if (after.round !== before.round) {
    hideStartControls();
  }
  await animateDeal(before, after, after.events);
  return true;
}
