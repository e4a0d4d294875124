/**
 * Decides when the page talks to the server, and when it is drawn again.
 *
 * What a player asks for runs as a task. Tasks run one at a time, with the controls locked. While there is none, the
 * page polls for the moves of other players. A lost connection is handled here for both.
 */

/** @import { View } from "./types.js" */
import * as api from "./api.js";
import { setBusy } from "./controls.js";
import { forgetTable, reloadTable, setTable, table } from "./current-table.js";
import { byId, fill, pause } from "./dom.js";
import { stored } from "./storage.js";
import { isolateNames } from "./wording.js";

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 4000;
const POLL_INTERVAL_MS = 1000;

/** @type {(byOtherPlayer: boolean) => void} */
let render = () => {};
let lastTask = Promise.resolve();
let unfinishedTasks = 0;
let lastPollFailed = false;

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

/** @param {string} message the empty string takes the notice away */
export function showNotice(message) {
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
  if (isCurrent && (answer !== null || lastPollFailed)) {
    if (answer instanceof api.Failure) {
      showPollFailure(answer);
    } else {
      if (lastPollFailed) {
        showNotice("");
      }
      if (answer !== null) {
        setTable(polled.id, answer);
      }
    }
    render(true);
  }
  lastPollFailed = answer instanceof api.Failure && !answer.isTableLost;
}

/** @param {api.Failure} failure */
function showPollFailure(failure) {
  if (failure.isTableLost) {
    giveUpLostTable(failure);
  } else {
    showRetrying(failure);
  }
}

/** @param {api.Failure} failure */
function showRetrying(failure) {
  showNotice(`${failure.message} The game will go on by itself.`);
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
    showRetrying(failure);
    await pause(waitMs);
    try {
      const shownVersion = table?.view.version;
      await reloadTable();
      showNotice(shownVersion === table?.view.version ? "That move did not count. Make it again." : "");
    } catch (thrown) {
      await recover(api.asFailure(thrown), Math.min(2 * waitMs, SLOWEST_RETRY_MS));
    }
  }
}
