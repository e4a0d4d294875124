/** @import { Move, TableEvent, View } from "./types.js" */
import * as api from "./api.js";
import { memory, remember } from "./memory.js";

const MOST_TRIES = 20;
const TABLES_REMEMBERED = 20;

/**
 * The table on the screen. None is opened until the first game, so a passer-by costs the server nothing.
 * @type {{id: string, view: View} | null}
 */
export let table = null;

/**
 * Takes a view as the present one.
 * @param {string} id
 * @param {View} view
 * @param {string[]} [names] the seats that this browser plays there; all, if it has never been told
 */
export function adopt(id, view, names = memory.seats[id] ?? view.seats.map((seat) => seat.player)) {
  const others = Object.entries(memory.seats).filter(([other]) => other !== id);
  const seats = Object.fromEntries([...others.slice(1 - TABLES_REMEMBERED), [id, names]]);
  remember({ id, seats, rules: view.rules, house: view.house, scores: id === memory.id ? memory.scores : [] });
  table = { id, view };
  return table;
}

export function forget() {
  table = null;
  remember({ id: null, scores: [] });
}

export async function catchUp() {
  const { id } = memory;
  if (id === null) {
    table = null;
  } else {
    adopt(id, await api.look(id));
  }
}

/** @param {View} view */
export function ownSeats(view) {
  return view.seats.filter((seat) => isOwn(seat.player));
}

/** @param {string | undefined} player */
export function isOwn(player) {
  return table !== null && player !== undefined && (memory.seats[table.id] ?? []).includes(player);
}

/**
 * Makes a move. If another got in first it is sent again, but only while it still means what it did.
 * @param {Move} move
 * @param {(view: View) => boolean} isMeant
 * @returns {Promise<{before: View, after: View & {events: TableEvent[]}} | null>} null if it was not made
 */
export async function send(move, isMeant = () => true) {
  for (let tries = 1; table !== null && isMeant(table.view); tries++) {
    const { id, view: before } = table;
    try {
      const after = await api.move(id, { version: before.version, ...move });
      adopt(id, after);
      return { before, after };
    } catch (thrown) {
      if (api.asFailure(thrown).status !== 409 || tries === MOST_TRIES) {
        throw thrown;
      }
      adopt(id, await api.look(id));
    }
  }
  return null;
}
