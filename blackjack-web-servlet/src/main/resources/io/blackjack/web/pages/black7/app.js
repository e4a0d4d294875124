import { button, element } from "./dom.js";
import { showEntry } from "./entry.js";
import { isAtRest, notify, show, withdraw } from "./frame.js";
import { showScoreSheet } from "./scoresheet.js";
import { showSetup } from "./setup.js";
import { changedElsewhere, load, save } from "./storage.js";

/** @import { Sheet } from "./core.js" */

let sheet = load();

/**
 * The open form's scores, so that they outlast a change from another tab.
 * @type {{round: number | null, typed: () => string[]} | null}
 */
let draft = null;

showGame(showTitle);
// A page that was frozen or in the back-forward cache gets no storage events.
for (const event of ["storage", "pageshow", "focus"]) {
  addEventListener(event, followOtherTab);
}
workOffline();

function showTitle() {
  show("title", {
    title: "Black 7",
    content: [
      element("p", {}, "The score sheet for Last Panther"),
      element("img", { src: "cards.svg", alt: "", width: 200, height: 200 }),
    ],
    footer: [button("New Game", "primary", () => showSetup(commit))],
  });
}

/** @param {() => void} withoutGame */
function showGame(withoutGame) {
  draft = null;
  if (sheet === null) {
    withoutGame();
  } else {
    showScoreSheet(sheet, commit, enter);
  }
}

/**
 * @param {number | null} round the round to correct, or null for a new one
 * @param {string[]} [typed]
 */
function enter(round, typed) {
  if (sheet !== null) {
    draft = { round, typed: showEntry(sheet, round, typed, commit, () => showGame(showTitle)) };
  }
}

/** @param {Sheet | null} next */
function commit(next) {
  if (!followOtherTab()) {
    sheet = next;
    save(sheet);
    withdraw("other-tab");
    showGame(() => showSetup(commit));
  }
}

/** @returns {boolean} whether another tab had changed the game */
function followOtherTab() {
  if (!changedElsewhere()) {
    return false;
  }
  const players = sheet?.rematch().save();
  sheet = load();
  if (draft !== null && sheet?.rematch().save() === players) {
    enter(draft.round, draft.typed());
    notify("other-tab", "The game changed in another tab. Check that these scores are still needed, then submit.");
  } else {
    showGame(showTitle);
    notify("other-tab", "The game changed in another tab, and this one has caught up.");
  }
  return true;
}

function workOffline() {
  const failed = () => notify("online-only", "This browser will need a network to open Black 7 again.");
  try {
    const workers = navigator.serviceWorker;
    if (workers.controller) {
      workers.addEventListener("controllerchange", () => isAtRest() && location.reload());
    }
    // The controller may be another app's, from a folder above, so this does not depend on it.
    workers.register("service-worker.js").catch(failed);
  } catch {
    // Without HTTPS there is no navigator.serviceWorker, and where storage is blocked it throws.
    failed();
  }
}
