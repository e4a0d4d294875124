/** Holds the table that is on the screen, knows which of its seats this browser plays, and sends moves to it. */

/** @import { Move, TableEvent, View } from "./types.js" */
import * as api from "./api.js";
import { FRESH_TABLE, store, stored } from "./storage.js";

const MAX_TRIES = 20;
const TABLES_REMEMBERED = 20;

/**
 * The table on the screen. None is opened until it is needed, so a visitor who only looks costs the server nothing.
 * @type {{id: string, view: View} | null}
 */
export let table = null;

/**
 * Makes a view the present one, and stores what a reload needs to come back to it.
 * @param {string} id
 * @param {View} view
 * @param {string[]} [ownNames] the seats that this browser plays; by default as before, or all at a table new to it
 */
export function setTable(id, view, ownNames = stored.seats[id] ?? view.seats.map((seat) => seat.player)) {
  const otherTables = Object.entries(stored.seats).filter(([otherId]) => otherId !== id);
  const seats = Object.fromEntries([...otherTables, [id, ownNames]].slice(-TABLES_REMEMBERED));
  store({ id, seats, rules: view.rules, house: view.house, ...(id === stored.id ? {} : FRESH_TABLE) });
  table = { id, view };
  return table;
}

/** Returns the table on the screen. If there is none, it opens one with the rules and players last used. */
export async function ensureTable() {
  if (table !== null) {
    return table;
  }
  const opened = await api.openTable(stored.rules, stored.players);
  return setTable(opened.id, opened);
}

export function forgetTable() {
  table = null;
  store({ id: null, ...FRESH_TABLE });
}

/** Fetches the table whose id is stored, which another tab may have changed. */
export async function reloadTable() {
  const { id } = stored;
  if (id === null) {
    table = null;
  } else {
    setTable(id, await api.getTable(id));
  }
}

/** @param {View} view */
export function ownSeats(view) {
  return view.seats.filter((seat) => isOwn(seat.player));
}

/**
 * Returns the seats that are played at other browsers.
 * @param {View} view
 */
export function otherSeats(view) {
  return view.seats.filter((seat) => !isOwn(seat.player));
}

/**
 * Says whether this browser plays for that player.
 * @param {string | undefined} player
 */
export function isOwn(player) {
  return table !== null && player !== undefined && (stored.seats[table.id] ?? []).includes(player);
}

/**
 * Makes a move. If another player's move got in first, it fetches the table and tries again.
 * @param {Move} move
 * @param {(view: View) => boolean} stillApplies says whether the move is still wanted at the table as it now is
 * @returns {Promise<{before: View, after: View & {events: TableEvent[]}} | null>} null if it no longer applied
 */
export async function sendMove(move, stillApplies = () => true) {
  for (let tries = 1; table !== null && stillApplies(table.view); tries++) {
    const { id, view: before } = table;
    try {
      const after = await api.postMove(id, { version: before.version, ...move });
      setTable(id, after);
      return { before, after };
    } catch (thrown) {
      if (api.asFailure(thrown).status !== api.STALE_VERSION || tries === MAX_TRIES) {
        throw thrown;
      }
      setTable(id, await api.getTable(id));
    }
  }
  return null;
}
