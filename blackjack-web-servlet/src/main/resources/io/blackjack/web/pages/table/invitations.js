/** Makes the link that invites others to a table, and follows such a link when the page is opened with one. */

import * as api from "./api.js";
import { ensureTable, ownSeats, setTable, table } from "./current-table.js";
import { byId } from "./dom.js";
import { confirmLeaving, giveUpSeats, openPlayersDialog } from "./players.js";
import { stored } from "./storage.js";
import { runTask, showNotice } from "./tasks.js";

// The table's id is in the link's fragment, which a browser sends to no server or proxy.
const INVITATION = /^#table=([0-9a-f]*)/;
const LOOPBACK_HOST = /^(localhost|127\.|\[::1\])/;

const dialog = /** @type {HTMLDialogElement} */ (byId("invitation"));
const linkField = /** @type {HTMLInputElement} */ (byId("link"));

export function wireInvitations() {
  byId("invite").addEventListener("click", () => runTask(showLink));
  byId("copy").addEventListener("click", () =>
    navigator.clipboard.writeText(linkField.value).then(
      () => (byId("copy").textContent = "Copied"),
      () => linkField.select(),
    ),
  );
  addEventListener("hashchange", checkAddress);
  checkAddress();
}

async function showLink() {
  const { id } = await ensureTable();
  linkField.value = new URL(`#table=${id}`, location.href).href;
  byId("local-link").hidden = !LOOPBACK_HOST.test(location.hostname);
  byId("copy").hidden = !navigator.clipboard;
  byId("copy").textContent = "Copy";
  dialog.showModal();
  linkField.select();
}

/** Accepts an invitation in the page's address, and takes it out of the address so that a reload does not repeat it. */
function checkAddress() {
  const id = INVITATION.exec(location.hash)?.[1];
  if (id !== undefined) {
    history.replaceState(null, "", location.pathname + location.search);
    runTask(() => accept(id));
  }
}

/** @param {string} id empty if the link was cut short */
async function accept(id) {
  const view = await api.getTable(id || "none").catch(api.asFailure);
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
