/**
 * Starts Black 7, holds the present score sheet, and decides which page is shown. The rules are in core.js, which the
 * build compiles from the Java core. A sheet is immutable: a page makes the next one and hands it to `commit`.
 */

import { button, element } from "./dom.js";
import { draft, loadDraft, recordTyping, saveDraft } from "./draft.js";
import { showEntry } from "./entry.js";
import { isSafeToReload, showNotice, showPage, showPageNotice } from "./frame.js";
import { showMenu } from "./menu.js";
import { onBack } from "./navigation.js";
import { showRename } from "./rename.js";
import { showScoreSheet } from "./scoresheet.js";
import { showSetup } from "./setup.js";
import { changedElsewhere, load, save } from "./storage.js";
import { ignoreSecondTaps } from "./taps.js";
import { forgetAllTyping, forgetTyping, keptTyping } from "./typing.js";

/** @import { Sheet } from "./core.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Form } from "./typing.js" */

const WORKER = "service-worker.js";

let sheet = load();

ignoreSecondTaps();
onBack(() => {
  recordTyping();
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
 * @param {Draft | null} wanted null for the home page
 */
function goTo(wanted) {
  const form = wanted && { ...wanted, rounds: sheet?.roundCount() ?? 0 };
  if (form !== null) {
    showForm(form);
  } else if (sheet === null) {
    showTitle();
  } else {
    const enter = (/** @type {number | null} */ index) => goTo({ form: "scores", index });
    showScoreSheet(sheet, { takeBack, replaceGame, enter, rename, help: showHelp });
  }
  saveDraft(form, sheet?.save() ?? "");
}

/** @param {Draft} form */
function showForm(form) {
  const typed = form.typed ?? keptTyping(form);
  const submit = (/** @type {Sheet} */ next) => commit(next, () => forgetTyping(form));
  const cancel = () => {
    forgetTyping(form);
    goTo(null);
  };
  if (sheet === null) {
    showSetup(typed, replaceGame, cancel);
  } else if (form.form === "scores") {
    showEntry(sheet, form.index, typed, submit, cancel);
  } else {
    showRename(sheet, form.index ?? 0, typed, submit, cancel);
  }
}

function showHelp() {
  showMenu(sheet, { replaceGame, rename, close: () => goTo(null) });
}

/** @param {number} player */
function rename(player) {
  goTo({ form: "rename", index: player });
}

/** @param {Sheet} next the sheet without its latest round */
function takeBack(next) {
  commit(next, () => forgetTyping({ form: "scores", index: next.roundCount() }));
}

/** @param {Sheet | null} next another game, or null to ask for the names of its players */
function replaceGame(next) {
  commit(next, forgetAllTyping);
}

/**
 * Saves and shows a changed sheet, unless another tab has changed the game first.
 * @param {Sheet | null} next
 * @param {() => void} forgetOutdatedTyping
 */
function commit(next, forgetOutdatedTyping) {
  if (!followOtherTab()) {
    sheet = next;
    forgetOutdatedTyping();
    save(sheet);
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
  const playersBefore = sheet?.players() ?? [];
  sheet = load();
  if (draft !== null && stillApplies(draft, playersBefore)) {
    goTo(draft);
    showPageNotice("The game changed in another tab. Check that what you typed is still needed.");
  } else {
    goTo(null);
    showPageNotice("The game changed in another tab, and this one has caught up.");
  }
  return true;
}

/**
 * Says whether a form that was opened before another tab's change is about the present sheet too.
 * @param {Form} form
 * @param {string[]} playersBefore
 */
function stillApplies({ form, index }, playersBefore) {
  const players = sheet?.players() ?? [];
  // One changed name is taken for a correction, and several for another game.
  const changedNames = players.filter((name, i) => name !== playersBefore[i]).length;
  const isRoundGone = form === "scores" && index !== null && index >= (sheet?.roundCount() ?? 0);
  return players.length === playersBefore.length && changedNames <= 1 && !isRoundGone;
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
    workers.register(WORKER).then((registration) => {
      registration.onupdatefound = () => followInstallation(registration, failed);
      followInstallation(registration, failed);
    }, failed);
  } catch {
    // Without HTTPS there is no navigator.serviceWorker, and where storage is blocked it throws.
    failed();
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {() => void} failed is called if the files could not be stored, and no earlier release is there either
 */
function followInstallation(registration, failed) {
  const worker = registration.installing;
  if (worker !== null) {
    worker.onstatechange = () => worker.state === "redundant" && registration.active === null && failed();
    void coverAddressWithoutSlash().catch(() => false);
  }
}

/** The folder's address without its slash lies outside the folder, so a worker may have it only if the host says so. */
async function coverAddressWithoutSlash() {
  if ((await fetch(WORKER)).headers.has("Service-Worker-Allowed")) {
    await navigator.serviceWorker.register(WORKER, { scope: new URL(".", location.href).href.slice(0, -1) });
  }
}
