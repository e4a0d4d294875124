import { button, element } from "./dom.js";
import { draft, keep, recall } from "./draft.js";
import { showEntry } from "./entry.js";
import { isAtRest, notify, show, withdraw } from "./frame.js";
import { showMenu } from "./menu.js";
import { onBack } from "./navigation.js";
import { showRename } from "./rename.js";
import { showScoreSheet } from "./scoresheet.js";
import { showSetup } from "./setup.js";
import { changedElsewhere, load, save } from "./storage.js";
import { ignoreSecondTaps } from "./taps.js";

/** @import { Sheet } from "./core.js" */
/** @import { Draft } from "./draft.js" */

let sheet = load();

/**
 * The form that Back has left. Opened again, it still holds what was typed.
 * @type {Draft | null}
 */
let left = null;

ignoreSecondTaps();
onBack(() => {
  left = draft;
  open(null);
});
open(recall(sheet?.save() ?? ""));
// A page that was frozen or in the back-forward cache gets no storage events.
for (const event of ["storage", "pageshow", "focus"]) {
  addEventListener(event, followOtherTab);
}
workOffline();

function showTitle() {
  show("title", {
    title: "Black 7",
    isHome: true,
    content: [
      element("p", {}, "The score sheet for Last Panther"),
      element("img", { src: "cards.svg", alt: "", width: 200, height: 200 }),
    ],
    footer: [
      button("Help and Files", "plain", help),
      button("New Game", "primary", () => open({ form: "setup", index: null })),
    ],
  });
}

/** @param {Draft | null} form null for the sheet or, without a game, the title */
function open(form) {
  const typed = form?.typed ?? (left?.form === form?.form && left?.index === form?.index ? left?.typed : undefined);
  const cancel = () => open((left = null));
  if (form?.form === "setup") {
    showSetup(typed, commit);
  } else if (sheet === null) {
    showTitle();
  } else if (form === null) {
    showScoreSheet(sheet, { commit, enter: (index) => open({ form: "scores", index }), rename, help });
  } else if (form.form === "scores") {
    showEntry(sheet, form.index, typed, commit, cancel);
  } else {
    showRename(sheet, form.index ?? 0, typed, commit, cancel);
  }
  keep(form, sheet?.save() ?? "");
}

function help() {
  showMenu(sheet, { commit, rename, close: () => open(null) });
}

/** @param {number} player */
function rename(player) {
  open({ form: "rename", index: player });
}

/** @param {Sheet | null} next */
function commit(next) {
  if (!followOtherTab()) {
    sheet = next;
    left = null;
    save(sheet);
    withdraw("other-tab");
    open(sheet === null ? { form: "setup", index: null } : null);
  }
}

/** @returns {boolean} whether another tab had changed the game */
function followOtherTab() {
  if (!changedElsewhere()) {
    return false;
  }
  const before = sheet?.players() ?? [];
  sheet = load();
  left = null;
  keep(draft, "");
  const after = sheet?.players() ?? [];
  // One other name is a correction, and more are another game.
  const isSameGame = after.length === before.length && after.filter((name, i) => name !== before[i]).length <= 1;
  if (draft?.form === "scores" && isSameGame) {
    open(draft);
    notify("other-tab", "The game changed in another tab. Check that these scores are still needed, then submit.");
  } else {
    open(null);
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
