/** Runs the Players dialog, where players sit down, leave, go away, or say which seats this browser plays. */

/** @import { Seat, View } from "./types.js" */
import * as api from "./api.js";
import { ensureTable, isOwn, otherSeats, ownSeats, sendMove, setTable, table } from "./current-table.js";
import { byId, element, fill } from "./dom.js";
import { moveOn } from "./results.js";
import { setAway } from "./seats.js";
import { store, stored } from "./storage.js";
import { runDialogTask, runTask } from "./tasks.js";
import { isInPlay, listWithAnd, lossWarning } from "./wording.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("seating"));
const nameField = /** @type {HTMLInputElement} */ (byId("newcomer"));
const errorLine = byId("seating-error");

/**
 * What the buttons beside a name do, by each button's `name`.
 * @type {Record<string, (player: string) => unknown>}
 */
const SEAT_ACTIONS = {
  claim,
  disown: (player) => setOwn(player, false),
  away: (player) => setAway(player, true),
  back: (player) => setAway(player, false),
  leave,
};

export function wirePlayers() {
  for (const id of ["show-players", "sit-down"]) {
    byId(id).addEventListener("click", () => runTask(() => ensureTable().then(openPlayersDialog)));
  }
  byId("join").addEventListener("submit", (event) => {
    event.preventDefault();
    runDialogTask(errorLine, () => join(nameField.value).catch(explainTakenName));
  });
  byId("seated").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) {
      runDialogTask(errorLine, async () => SEAT_ACTIONS[target.name](target.value));
    }
  });
}

/** @param {View | null} view */
export function showPlayers(view) {
  const rows = view?.seats.map((seat) => seatRow(seat, view)) ?? [];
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
  if (table === null) {
    return true;
  }
  const { view } = table;
  const seats = view.seats.filter((seat) => isLeaving(seat.player));
  const warnings = seats.map((seat) => lossWarning(seat, view)).filter(Boolean);
  if (seats.length > 1 && otherSeats(view).length > 0) {
    warnings.push(`${listWithAnd(seats.map((seat) => seat.player))} would lose their seats.`);
  }
  return warnings.length === 0 || confirm([...warnings, question].join(" "));
}

/**
 * Takes this browser's players from a table where others stay, so that nobody waits for them. A failure is ignored,
 * since the others can still time them out.
 */
export async function giveUpSeats() {
  if (table === null || otherSeats(table.view).length === 0) {
    return;
  }
  for (const { player } of ownSeats(table.view)) {
    await sendMove({ move: "leave", player }).catch(api.asFailure);
  }
}

/**
 * Gives a seat another name. The table has no such move, so a new player sits down with the chips and the old one goes.
 * @param {Seat} seat
 * @param {string} typedName
 */
export async function rename({ player, chips }, typedName) {
  await join(typedName, chips || undefined);
  await sendMove({ move: "leave", player });
  setOwn(player, false);
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
function seatRow(seat, view) {
  const { player } = seat;
  const button = (/** @type {string} */ name, /** @type {string} */ label) =>
    Object.assign(element("button", "quiet", label), { name, value: player });
  const buttons = isOwn(player)
    ? [button("disown", "Not me"), button("leave", "Leave")]
    : [button("claim", "This is me")];
  if (seat.away) {
    buttons.unshift(button("back", "Is back"));
  } else if (!isInPlay(seat, view)) {
    buttons.unshift(button("away", "Is away"));
  }
  return element("li", "", element("bdi", "", player), ...(seat.leaving ? ["leaves after this round"] : buttons));
}

/**
 * @param {string} typedName
 * @param {number} [amount] the chips to sit down with, if not the usual ones
 */
async function join(typedName, amount) {
  const change = await sendMove({ move: "join", player: typedName, amount });
  // The event has the name as the server seated it, which may differ from what was typed.
  const player = change?.after.events.find((event) => event.kind === "joined")?.player;
  if (player) {
    setOwn(player, true);
  }
}

/** @param {unknown} thrown */
function explainTakenName(thrown) {
  const failure = api.asFailure(thrown);
  if (failure.code === "name-taken") {
    failure.message += " If that seat is yours, press “This is me” beside the name.";
  }
  throw failure;
}

/** @param {string} player */
function claim(player) {
  if (confirm(`Are you ${player}? This browser would then play ${player}'s hands and stake ${player}'s chips.`)) {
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
    if (names.length === 0) {
      moveOn();
    }
    dialog.close();
  }
}
