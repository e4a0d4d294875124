/** Makes the link that invites others to a table, and follows such a link when the page is opened with one. */

import * as api from "./api.js";
import { ensureTable, ownSeats, setTable, table } from "./current-table.js";
import { byId, pause } from "./dom.js";
import { confirmLeaving, giveUpSeats, openPlayersDialog, rename } from "./players.js";
import { stored } from "./storage.js";
import { runDialogTask, runTask, showNotice } from "./tasks.js";
import { isInPlay } from "./wording.js";

// The table's id is in the link's fragment, which a browser sends to no server or proxy.
const INVITATION = /^#table=([0-9a-f]*)/;
const LOOPBACK_HOST = /^(localhost|127\.|\[::1\])/;
const RETRY_MS = 2000;
/** What the server calls a player who gave no name. */
const DEFAULT_NAME = "Player";

const dialog = /** @type {HTMLDialogElement} */ (byId("invitation"));
const linkField = /** @type {HTMLInputElement} */ (byId("link"));
const nameField = /** @type {HTMLInputElement} */ (byId("host-name"));

export function wireInvitations() {
  byId("invite").addEventListener("click", () => runTask(showLink));
  byId("copy").addEventListener("click", () =>
    navigator.clipboard.writeText(linkField.value).then(
      () => (byId("copy").textContent = "Copied"),
      () => linkField.select(),
    ),
  );
  byId("naming").addEventListener("submit", (event) => {
    event.preventDefault();
    runDialogTask(byId("naming-error"), nameHost);
  });
  addEventListener("hashchange", checkAddress);
  checkAddress();
}

async function showLink() {
  const { id } = await ensureTable();
  linkField.value = new URL(`#table=${id}`, location.href).href;
  byId("local-link").hidden = !LOOPBACK_HOST.test(location.hostname);
  byId("copy").hidden = !navigator.clipboard;
  byId("copy").textContent = "Copy";
  byId("naming").hidden = unnamedSeat() === undefined;
  dialog.showModal();
  linkField.select();
}

/** Returns this browser's seat that still has the default name, unless it has a hand in play. */
function unnamedSeat() {
  const view = table?.view;
  return view && ownSeats(view).find((seat) => seat.player === DEFAULT_NAME && !isInPlay(seat, view));
}

async function nameHost() {
  const seat = unnamedSeat();
  if (seat) {
    await rename(seat, nameField.value);
  }
  byId("naming").hidden = true;
}

/** Accepts an invitation in the page's address, if there is one. */
function checkAddress() {
  const id = INVITATION.exec(location.hash)?.[1];
  if (id !== undefined) {
    runTask(() => accept(id));
  }
}

/** @param {string} id empty if the link was cut short */
async function accept(id) {
  const view = await fetchWhenReachable(id || "none");
  // Until now a reload had to find the invitation again, and from now on it must not.
  history.replaceState(null, "", location.pathname + location.search);
  if (view instanceof api.Failure) {
    showNotice(view.isTableLost ? "That invitation's table has expired, or the link is not whole." : view.message);
    return;
  }
  if (id !== table?.id) {
    if (!confirmLeaving("Leave this table for the one that you are invited to?")) {
      return;
    }
    await giveUpSeats();
  }
  // A guest plays no seat until they sit down or claim one.
  setTable(id, view, stored.seats[id] ?? []);
  if (ownSeats(view).length === 0) {
    openPlayersDialog();
  }
}

/** @param {string} id */
async function fetchWhenReachable(id) {
  for (;;) {
    const answer = await api.getTable(id).catch(api.asFailure);
    if (!(answer instanceof api.Failure && answer.isTemporary)) {
      showNotice("");
      return answer;
    }
    showNotice(`${answer.message} The invitation will open by itself.`);
    await pause(RETRY_MS);
  }
}
