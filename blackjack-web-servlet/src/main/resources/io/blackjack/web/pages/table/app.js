/** @import { Move, View } from "./types.js" */
import * as api from "./api.js";
import * as bets from "./bets.js";
import { wireChooser } from "./chooser.js";
import * as coach from "./coach.js";
import { deal } from "./dealing.js";
import { clearDock, keepFocus, showDock, wireDock } from "./dock.js";
import { byId, fill } from "./dom.js";
import { follow, refresh, run, tell } from "./errands.js";
import { showTable } from "./felt.js";
import { showPlayers, wireFriends } from "./friends.js";
import { memory, watchMemory } from "./memory.js";
import { adopt, catchUp, send, table } from "./table.js";
import { hasBets, narration } from "./words.js";

wireDock({
  again: () => run(() => startRound(bets.repeat)),
  deal: () => run(() => startRound(bets.place)),
  changeBet: () => run(async () => bets.open()),
  action: (action, turn) => run(() => decide({ move: action }, turn, coach.grader(action))),
  timeout: (turn) => run(() => decide({ move: "timeout" }, turn)),
  hint: coach.hint,
});
wireChooser();
watchMemory(() => (memory.id === (table?.id ?? null) ? refresh() : run(catchUp)));
showTable(null);
follow(show);
wireFriends(tableOrNew);

/** @param {boolean} unasked */
function show(unasked) {
  const view = table?.view ?? null;
  coach.follow();
  showTable(view, coach.notes);
  showDock(view, bets.show(view), unasked);
  showPlayers(view);
  fill(byId("spoken"), view === null ? "" : narration(view));
  keepFocus();
  document.querySelector('#seats [aria-current="true"]')?.scrollIntoView({ block: "nearest" });
}

async function tableOrNew() {
  if (table !== null) {
    return table;
  }
  const opened = await api.open(memory.rules, memory.players);
  return adopt(opened.id, opened);
}

/** @param {(view: View) => Promise<boolean>} bet places this browser's bets, and says whether to deal */
async function startRound(bet) {
  const { view } = await tableOrNew();
  if (!hasBets(view) || (await bet(view))) {
    // If another player has dealt meanwhile, that was the deal that was meant.
    await play({ move: "deal" }, (now) => now.round === view.round);
  }
}

/**
 * @param {Move} move
 * @param {number} turn the decision that was on the screen
 * @param {() => void} [counted]
 */
async function decide(move, turn, counted) {
  if (!(await play(move, (now) => now.turn?.id === turn, counted))) {
    tell("The game had moved on, so that did not count. This is the table now.");
  }
}

/**
 * @param {Move} move
 * @param {(view: View) => boolean} isMeant
 * @param {() => void} [counted]
 */
async function play(move, isMeant, counted) {
  const made = await send(move, isMeant);
  if (made !== null) {
    counted?.();
    coach.follow();
    if (made.after.round !== made.before.round) {
      clearDock();
    }
    await deal(made.before, made.after, made.after.events);
  }
  return made !== null;
}
