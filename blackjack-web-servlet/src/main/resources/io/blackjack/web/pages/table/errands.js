import * as api from "./api.js";
import { setBusy } from "./dock.js";
import { byId, fill, pause } from "./dom.js";
import { memory } from "./memory.js";
import { adopt, catchUp, forget, table } from "./table.js";
import { withNames } from "./words.js";

const FIRST_RETRY = 500;
const SLOWEST_RETRY = 4000;
const POLL = 1000;

/** @type {(unasked: boolean) => void} */
let show = () => {};
let work = Promise.resolve();
let asked = 0;

/**
 * Fetches the table, and from then on what others do at it, while the page is visible.
 * @param {typeof show} showing is told whether the change is another's doing
 */
export async function follow(showing) {
  show = showing;
  run(catchUp);
  let cutOff = false;
  for (;;) {
    await pause(POLL);
    const known = table;
    if (known !== null && !document.hidden && asked === 0) {
      const news = await api.changes(known.id, known.view.version).catch(api.asFailure);
      const failed = news instanceof api.Failure;
      if (table === known && asked === 0 && (news !== null || cutOff)) {
        if (failed && news.isTableLost) {
          lose(news);
        } else if (failed || cutOff) {
          tell(failed ? `${news.message} The game will go on by itself.` : "");
        }
        if (!failed && news !== null) {
          adopt(known.id, news);
        }
        show(true);
      }
      cutOff = failed && !news.isTableLost;
    }
  }
}

/**
 * Does one thing at a time, with the controls at rest, and then shows the table as it is.
 * @param {() => Promise<unknown>} task
 */
export function run(task) {
  asked++;
  setBusy(true);
  const turn = work.then(async () => {
    tell("");
    try {
      await task().catch((thrown) => recover(api.asFailure(thrown)));
    } finally {
      setBusy(--asked > 0);
      show(false);
    }
  });
  work = turn.catch(reportError);
  return work;
}

/**
 * The same for a dialog, which shows a refusal itself.
 * @param {HTMLElement} place for the refusal
 * @param {() => Promise<unknown>} task
 */
export async function attempt(place, task) {
  if (place.ariaBusy !== "true") {
    place.ariaBusy = "true";
    place.textContent = "";
    await run(() =>
      task().catch((thrown) => {
        place.textContent = api.asFailure(thrown).message;
        place.scrollIntoView({ block: "nearest" });
      }),
    );
    place.ariaBusy = "false";
  }
}

/** Shows the table again, unless a task is about to. */
export function refresh() {
  if (asked === 0) {
    show(false);
  }
}

/** @param {string} message */
export function tell(message) {
  fill(byId("notice"), ...withNames(message, table?.view));
}

/** @param {api.Failure} failure */
function lose(failure) {
  forget();
  const fate = failure.status === 404 ? "has expired" : "is damaged";
  tell(`That table ${fate}. Press NEW GAME for a fresh one with the same rules.`);
}

/**
 * A move whose answer was lost may have counted, so it is never sent again: the table is fetched instead.
 * @param {api.Failure} failure
 * @returns {Promise<void>}
 */
async function recover(failure, wait = FIRST_RETRY) {
  if (failure.isTableLost) {
    lose(failure);
  } else if (!failure.isPassing || memory.id === null) {
    tell(failure.message);
  } else {
    tell(`${failure.message} The game will go on by itself.`);
    await pause(wait);
    try {
      const shown = table?.view.version;
      await catchUp();
      tell(shown === table?.view.version ? "That move did not count. Make it again." : "");
    } catch (thrown) {
      await recover(api.asFailure(thrown), Math.min(2 * wait, SLOWEST_RETRY));
    }
  }
}
