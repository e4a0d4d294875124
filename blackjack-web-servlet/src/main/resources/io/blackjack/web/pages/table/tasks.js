/**
 * Decides when the page talks to the server, and when it is drawn again.
 *
 * What a player asks for runs as a task. Tasks run one at a time, with the controls locked. While there is none, the
 * page polls for the moves of other players. A lost connection is handled here for both.
 */

/** @import { View } from "./types.js" */
import * as api from "./api.js";
import { setBusy } from "./controls.js";
import { forgetTable, otherSeats, reloadTable, setTable, table } from "./current-table.js";
import { byId, fill, pause } from "./dom.js";
import { stored } from "./storage.js";
import { isolateNames } from "./wording.js";

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 4000;
const POLL_INTERVAL_MS = 1000;
const SECOND_TAP_MS = 1000;

/** @type {(byOtherPlayer: boolean) => void} */
let render = () => {};
let lastTask = Promise.resolve();
let unfinishedTasks = 0;
/** Whether the notice on the screen is about a failed poll, so that the next good one takes it away. */
let isPollFailureShown = false;

/**
 * Fetches the stored table, and from then on polls it while the page is visible. It never returns.
 * @param {typeof render} renderPage draws the page, and is told whether the change was made at another browser
 */
export async function startPolling(renderPage) {
  render = renderPage;
  runTask(reloadTable);
  for (;;) {
    await pause(POLL_INTERVAL_MS);
    if (table !== null && !document.hidden && unfinishedTasks === 0) {
      await poll(table);
    }
  }
}

/**
 * Runs a task after those before it, reports its failure if it has one, and then draws the page.
 * @param {() => Promise<unknown>} task
 */
export function runTask(task) {
  unfinishedTasks++;
  setBusy(true);
  fill(byId("news"));
  const finished = lastTask.then(async () => {
    showNotice("");
    try {
      await task().catch((thrown) => recover(api.asFailure(thrown)));
    } finally {
      unfinishedTasks--;
      setBusy(unfinishedTasks > 0);
      render(false);
    }
  });
  lastTask = finished.catch(reportError);
  return lastTask;
}

/**
 * Runs a task for a dialog, which shows a failure itself. It does nothing while the dialog's last task is unfinished.
 * @param {HTMLElement} errorLine where the dialog shows a failure
 * @param {() => Promise<unknown>} task
 */
export async function runDialogTask(errorLine, task) {
  if (errorLine.ariaBusy === "true") {
    return;
  }
  errorLine.ariaBusy = "true";
  errorLine.textContent = "";
  await runTask(() =>
    task().catch((thrown) => {
      errorLine.textContent = api.asFailure(thrown).message;
      errorLine.scrollIntoView({ block: "nearest" });
    }),
  );
  errorLine.ariaBusy = "false";
}

/** Draws the page again, unless an unfinished task is going to. */
export function redraw() {
  if (unfinishedTasks === 0) {
    render(false);
  }
}

/** Draws the page within a task, and keeps it locked for a moment, so that a second tap hits no new button. */
export async function showAndLock() {
  render(false);
  await pause(SECOND_TAP_MS);
}

/** @param {string} message the empty string takes the notice away */
export function showNotice(message) {
  isPollFailureShown = false;
  fill(byId("notice"), ...isolateNames(message, table?.view));
}

/**
 * Asks once whether the table has changed, and shows the change or the failure.
 * @param {{id: string, view: View}} polled
 */
async function poll(polled) {
  const answer = await api.getTableIfChanged(polled.id, polled.view.version).catch(api.asFailure);
  // A task that began meanwhile has newer knowledge than this answer.
  const isCurrent = table === polled && unfinishedTasks === 0;
  if (!isCurrent || (answer === null && !isPollFailureShown)) {
    return;
  }
  if (answer instanceof api.Failure) {
    showPollFailure(answer);
  } else {
    const { view } = answer === null ? polled : setTable(polled.id, answer);
    const hasRoundChanged = view.round !== polled.view.round || (view.turn === null) !== (polled.view.turn === null);
    if (isPollFailureShown || hasRoundChanged) {
      showNotice("");
    }
  }
  render(true);
}

/** @param {api.Failure} failure */
function showPollFailure(failure) {
  if (failure.isTableLost) {
    giveUpLostTable(failure);
  } else {
    showNotice(`${failure.message} The game will go on by itself.`);
    isPollFailureShown = true;
  }
}

/** @param {api.Failure} failure */
function giveUpLostTable(failure) {
  forgetTable();
  const fate = failure.status === api.NOT_FOUND ? "has expired" : "is damaged";
  showNotice(`That table ${fate}. Press NEW GAME for a fresh one with the same rules.`);
}

/**
 * Reports a task's failure, and after a temporary one fetches the table until that works. The task is not run again,
 * because a move whose answer was lost may have counted.
 * @param {api.Failure} failure
 * @returns {Promise<void>}
 */
async function recover(failure, waitMs = FIRST_RETRY_MS) {
  if (failure.isTableLost) {
    giveUpLostTable(failure);
  } else if (!failure.isTemporary || stored.id === null) {
    showNotice(failure.message);
  } else {
    showNotice(`${failure.message} ${table === null ? "Trying again…" : "Your move may not have counted."}`);
    await pause(waitMs);
    try {
      const before = table?.view;
      await reloadTable();
      showNotice(before ? fateOfLostMove(before) : "");
    } catch (thrown) {
      await recover(api.asFailure(thrown), Math.min(2 * waitMs, SLOWEST_RETRY_MS));
    }
  }
}

/**
 * Says what became of a move that got no answer. At a shared table, a change may have been somebody else's.
 * @param {View} before
 */
function fateOfLostMove(before) {
  if (before.version === table?.view.version) {
    return "That move did not count. Make it again.";
  }
  return otherSeats(before).length > 0 ? "The table has changed meanwhile. Check whether your move counted." : "";
}
