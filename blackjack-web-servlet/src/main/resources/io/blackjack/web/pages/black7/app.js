/**
 * Starts Black 7, holds the present score sheet, and decides which page is shown. The rules are in core.js, which the
 * build compiles from the Java core. A sheet is immutable: a page makes the next one and hands it to `commit`.
 */

import { button, element } from "./dom.js";
import { draft, loadDraft, saveDraft } from "./draft.js";
import { showEntry } from "./entry.js";
import { isSafeToReload, removeNotice, showNotice, showPage } from "./frame.js";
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
 * The form that was left with the browser's Back button. If it is opened again, it still holds what was typed.
 * @type {Draft | null}
 */
let abandonedDraft = null;

ignoreSecondTaps();
onBack(() => {
  abandonedDraft = draft;
  goTo(null);
});
goTo(loadDraft(sheet?.save() ?? ""));
// A page that was frozen or in the back-forward cache gets no storage events.
for (const event of ["storage", "pageshow", "focus"]) {
  addEventListener(event, followOtherTab);
}
installServiceWorker();

function showTitle() {
  showPage("title", {
    title: "Black 7",
    isHome: true,
    content: [
      element("p", {}, "The score sheet for Last Panther"),
      element("img", { src: "cards.svg", alt: "", width: 200, height: 200 }),
    ],
    footer: [
      button("Help and Files", "plain", showHelp),
      button("New Game", "primary", () => goTo({ form: "setup", index: null })),
    ],
  });
}

/**
 * Shows a form or the home page, which is the score sheet, or the title while there is no game.
 * @param {Draft | null} form null for the home page
 */
function goTo(form) {
  const wasAbandoned = abandonedDraft?.form === form?.form && abandonedDraft?.index === form?.index;
  const typed = form?.typed ?? (wasAbandoned ? abandonedDraft?.typed : undefined);
  const cancel = () => {
    abandonedDraft = null;
    goTo(null);
  };
  if (form?.form === "setup") {
    showSetup(typed, commit);
  } else if (sheet === null) {
    showTitle();
  } else if (form === null) {
    showScoreSheet(sheet, { commit, enter: (index) => goTo({ form: "scores", index }), rename, help: showHelp });
  } else if (form.form === "scores") {
    showEntry(sheet, form.index, typed, commit, cancel);
  } else {
    showRename(sheet, form.index ?? 0, typed, commit, cancel);
  }
  saveDraft(form, sheet?.save() ?? "");
}

function showHelp() {
  showMenu(sheet, { commit, rename, close: () => goTo(null) });
}

/** @param {number} player */
function rename(player) {
  goTo({ form: "rename", index: player });
}

/**
 * Saves and shows a changed sheet, unless another tab has changed the game first.
 * @param {Sheet | null} next null to start a new game
 */
function commit(next) {
  if (!followOtherTab()) {
    sheet = next;
    abandonedDraft = null;
    save(sheet);
    removeNotice("other-tab");
    goTo(sheet === null ? { form: "setup", index: null } : null);
  }
}

/**
 * Loads the game again if another tab has changed it, and says so.
 * @returns {boolean} whether it had
 */
function followOtherTab() {
  if (!changedElsewhere()) {
    return false;
  }
  const before = sheet?.players() ?? [];
  sheet = load();
  abandonedDraft = null;
  saveDraft(draft, "");
  const after = sheet?.players() ?? [];
  // One changed name is taken for a correction, and several for another game.
  const isSameGame = after.length === before.length && after.filter((name, i) => name !== before[i]).length <= 1;
  if (draft?.form === "scores" && isSameGame) {
    goTo(draft);
    showNotice("other-tab", "The game changed in another tab. Check that these scores are still needed, then submit.");
  } else {
    goTo(null);
    showNotice("other-tab", "The game changed in another tab, and this one has caught up.");
  }
  return true;
}

/** Installs the service worker, and reloads the page when a new release of the app takes over. */
function installServiceWorker() {
  const failed = () => showNotice("online-only", "This browser will need a network to open Black 7 again.");
  try {
    const workers = navigator.serviceWorker;
    if (workers.controller) {
      workers.addEventListener("controllerchange", () => isSafeToReload() && location.reload());
    }
    // This is done even if there is a controller, since that may be another app's, from a folder above.
    workers.register("service-worker.js").catch(failed);
  } catch {
    // Without HTTPS there is no navigator.serviceWorker, and where storage is blocked it throws.
    failed();
  }
}
