/** Runs the Players dialog, where players sit down, leave, or claim a seat for this browser. */

/** @import { View } from "./types.js" */
import * as api from "./api.js";
import * as bets from "./bets.js";
import { ensureTable, isOwn, ownSeats, sendMove, setTable, table } from "./current-table.js";
import { byId, element, fill } from "./dom.js";
import { store, stored } from "./storage.js";
import { runDialogTask, runTask } from "./tasks.js";
import { lossWarning } from "./wording.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("seating"));
const nameField = /** @type {HTMLInputElement} */ (byId("newcomer"));
const errorLine = byId("seating-error");

export function wirePlayers() {
  for (const id of ["show-players", "sit-down"]) {
    byId(id).addEventListener("click", () => runTask(() => ensureTable().then(openPlayersDialog)));
  }
  byId("join").addEventListener("submit", (event) => {
    event.preventDefault();
    runDialogTask(errorLine, () => join(nameField.value));
  });
  byId("seated").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) {
      const player = target.value;
      runDialogTask(errorLine, async () => (isOwn(player) ? leave(player) : setOwn(player, true)));
    }
  });
}

/** @param {View | null} view */
export function showPlayers(view) {
  const rows = (view?.seats ?? []).map(({ player, leaving }) => {
    const button = element("button", "quiet", isOwn(player) ? "Leave" : "This is me");
    button.value = player;
    return element("li", "", element("bdi", "", player), leaving ? "leaves after this round" : button);
  });
  fill(byId("seated"), ...rows);
}

export function openPlayersDialog() {
  errorLine.textContent = "";
  nameField.value = "";
  dialog.showModal();
  nameField.focus();
}

/**
 * Says whether some players may leave the table. If they have chips or a hand to lose, it asks the user.
 * @param {string} question
 * @param {(player: string) => boolean} isLeaving by default, all of this browser's players
 */
export function confirmLeaving(question, isLeaving = isOwn) {
  const seats = table?.view.seats.filter((seat) => isLeaving(seat.player)) ?? [];
  const warning = table ? lossWarning(seats, table.view) : "";
  return warning === "" || confirm(`${warning} ${question}`);
}

/**
 * Takes this browser's players from a table where others stay, so that nobody waits for them. A failure is ignored,
 * since the others can still time them out.
 */
export async function giveUpSeats() {
  if (table === null || table.view.seats.every((seat) => isOwn(seat.player))) {
    return;
  }
  for (const { player } of ownSeats(table.view)) {
    await sendMove({ move: "leave", player }).catch(api.asFailure);
  }
}

/** @param {string} typedName */
async function join(typedName) {
  const change = await sendMove({ move: "join", player: typedName });
  // The event has the name as the server seated it, which may differ from what was typed.
  const player = change?.after.events.find((event) => event.kind === "joined")?.player;
  if (player) {
    setOwn(player, true);
  }
}

/** @param {string} player */
async function leave(player) {
  if (confirmLeaving("Leave the table?", (each) => each === player)) {
    await sendMove({ move: "leave", player });
    setOwn(player, false);
  }
}

/**
 * Adds a player to those of this browser or removes one, and closes the dialog.
 * @param {string} player
 * @param {boolean} own
 */
function setOwn(player, own) {
  if (table !== null) {
    const others = stored.seats[table.id].filter((name) => name !== player);
    const names = own ? [...others, player] : others;
    setTable(table.id, table.view, names);
    store({ players: names });
    bets.openPanel();
    dialog.close();
  }
}
