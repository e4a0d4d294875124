/** @import { View } from "./types.js" */
import * as api from "./api.js";
import { wireChooser } from "./chooser.js";
import * as coach from "./coach.js";
import { deal } from "./dealing.js";
import { clearDock, keepFocus, setBusy, showDock, standingBet, wireDock } from "./dock.js";
import { byId, pause } from "./dom.js";
import { showTable } from "./felt.js";
import { memory, remember, watchMemory } from "./memory.js";
import { hasBets, narration } from "./words.js";

const BUY_IN = 1000;
const FIRST_RETRY = 500;
const SLOWEST_RETRY = 4000;

/**
 * The table on the screen. None is opened until the first game, so a passer-by costs the server nothing.
 * @type {{id: string, view: View} | null}
 */
let table = null;
let wantsToBet = false;
let work = Promise.resolve();

wireDock({
  deal: (bet) => run(() => startRound(bet)),
  action: (action) => run(() => move(action, undefined, coach.grader(action))),
  buy: () => run(() => move("buy", BUY_IN)),
  changeBet: () => run(async () => void (wantsToBet = true)),
  hint: coach.hint,
});
wireChooser(async (rules, players) => {
  const opened = await api.open(rules, players);
  await run(async () => void sit(opened, players));
});
watchMemory(() => {
  coach.showCoach();
  if (memory.id !== (table?.id ?? null) || memory.version > (table?.view.version ?? 0)) {
    run(catchUp);
  }
});
showTable(null);
run(catchUp);

/**
 * Does one thing at a time, with the controls at rest, and then shows the table as it is.
 * @param {() => Promise<void>} task
 */
function run(task) {
  setBusy(true);
  const turn = work.then(async () => {
    setBusy(true);
    tell("");
    try {
      await task().catch((thrown) => recover(api.asFailure(thrown)));
    } finally {
      show();
    }
  });
  work = turn.catch(reportError);
  return work;
}

function show() {
  const view = table?.view ?? null;
  showTable(view);
  showDock(view, wantsToBet);
  coach.follow(table?.id ?? null, view);
  coach.showCoach();
  const spoken = view === null ? "" : narration(view);
  if (byId("spoken").textContent !== spoken) {
    byId("spoken").textContent = spoken;
  }
  setBusy(false);
  keepFocus();
}

/** @param {number} [bet] none to repeat the last bets, if there are any */
async function startRound(bet) {
  const { view } = table ?? sit(await api.open(memory.rules, memory.players), memory.players);
  if (hasBets(view)) {
    // If the bet or the deal is refused, the player is left where it can be put right.
    wantsToBet = true;
    if (bet === undefined && standingBet(view) === 0) {
      return;
    }
    await move(bet === undefined ? "rebet" : "bet", bet);
  }
  coach.say("");
  await move("deal");
}

/**
 * @param {string} name
 * @param {number} [amount]
 * @param {() => void} [counted]
 */
async function move(name, amount, counted) {
  if (table === null) {
    return;
  }
  const { id, view: before } = table;
  const after = await api.move(id, { version: before.version, move: name, amount });
  table = { id, view: after };
  remember({ id, version: after.version });
  coach.follow(id, after);
  counted?.();
  if (after.round !== before.round) {
    wantsToBet = false;
    clearDock();
  }
  await deal(before, after, after.events);
}

/**
 * @param {View & {id: string}} opened
 * @param {string[]} players
 */
function sit(opened, players) {
  table = { id: opened.id, view: opened };
  remember({ id: opened.id, version: opened.version, rules: opened.rules, players, graded: 0, right: 0 });
  coach.say("");
  return table;
}

async function catchUp() {
  const { id } = memory;
  table = id === null ? null : { id, view: await api.look(id) };
}

/**
 * A move whose answer was lost may have counted, so it is never sent again: the table is fetched instead.
 * @param {api.Failure} failure
 * @returns {Promise<void>}
 */
async function recover(failure, wait = FIRST_RETRY) {
  if (failure.isTableLost) {
    table = null;
    remember({ id: null });
    tell(`That table ${failure.status === 404 ? "has expired" : "is damaged"}. Press NEW GAME for a fresh one.`);
    return;
  }
  const stale = failure.status === 409;
  if (!stale && !(failure.isPassing && memory.id !== null)) {
    tell(failure.message);
    return;
  }
  if (!stale) {
    tell(`${failure.message} The game will go on by itself.`);
    await pause(wait);
  }
  try {
    const shown = table?.view.version;
    await catchUp();
    const lost = shown === table?.view.version ? "That move did not count. Make it again." : "";
    tell(stale ? "The game had moved on in another tab. This is the table now." : lost);
  } catch (thrown) {
    await recover(api.asFailure(thrown), Math.min(2 * wait, SLOWEST_RETRY));
  }
}

/** @param {string} message */
function tell(message) {
  if (byId("notice").textContent !== message) {
    byId("notice").textContent = message;
  }
}
