/** Keeps track of which table this browser is at, which of its seats it plays, and by which keys. */

/** @import { Answer, Draft, Move, State, Step } from "../types.js" */
import { FRESH_TABLE, isHost, otherSeats, ownNames, ownSeats, withoutTable } from "../state.js";

const TABLES_REMEMBERED = 20;
/** A seat's key begins with the invitation, which has this many characters. */
const INVITE_LENGTH = 32;

/**
 * Returns the key that a move is sent with. The host needs only the id. A guest joins by the invitation, moves a seat
 * by its key, and otherwise uses any that they have.
 * @param {State} state
 * @param {Move} move
 */
export function keyFor(state, { move, player }) {
  const { id, keys } = state.kept;
  const own = isHost(state) || move === "join" ? [] : (keys[id ?? ""] ?? []);
  return (own.find(([name]) => name === player?.trim()) ?? own[0])?.[1] ?? id;
}

/**
 * Adds a player to those of this browser, or removes one.
 * @param {Draft} draft
 * @param {string} player
 * @param {boolean} isOwn
 * @param {string} [key]
 */
export function setOwn(draft, player, isOwn, key) {
  const { kept } = draft;
  const id = kept.id ?? "";
  kept.seats[id] = ownNames(draft)
    .filter((name) => name !== player)
    .concat(isOwn ? [player] : []);
  kept.keys[id] = (kept.keys[id] ?? []).filter(([name]) => name !== player);
  if (isOwn && key !== undefined) {
    kept.keys[id].push([player, key]);
  }
}

/**
 * Says whether a link's answer is about the table on the screen.
 * @param {State} state
 * @param {string} key
 * @param {Answer} answer
 */
export function isSameTable({ kept }, key, answer) {
  return key === kept.id || (answer.invite ?? key.slice(0, INVITE_LENGTH)) === kept.invite;
}

/**
 * Goes to the table of a link. A guest plays no seat there until they sit down, unless the link is a seat's own.
 * @param {Draft} draft
 * @param {string} key
 * @param {Answer} answer
 */
export function acceptInvitation(draft, key, answer) {
  const isStaying = isSameTable(draft, key, answer);
  const id = isStaying && isHost(draft) ? (draft.kept.id ?? key) : key.slice(0, INVITE_LENGTH);
  const own = isStaying ? ownNames(draft) : (draft.kept.seats[id] ?? []);
  /** @type {Step} */
  const arrival = { kind: "switch", id, answer, own, key };
  draft.plan = isStaying ? [arrival] : [...leaving(draft), arrival];
  if (answer.you === undefined && !answer.seats.some(({ player }) => own.includes(player))) {
    draft.plan.push({ kind: "then", message: { type: "openDialog", name: "players" } });
  }
}

/**
 * Returns the steps that take this browser's players from a table where others stay, so that nobody waits for them.
 * @param {State} state
 * @returns {Step[]}
 */
export function leaving(state) {
  const seats = otherSeats(state).length > 0 ? ownSeats(state) : [];
  return seats.map(({ player }) => ({ kind: "move", move: { move: "leave", player }, mayFail: true }));
}

/**
 * @param {Draft} draft
 * @param {Extract<Step, {kind: "switch"}>} step
 */
export function switchTable(draft, { id, answer, own, key }) {
  const { kept } = draft;
  if (id !== kept.id) {
    const seats = [...Object.entries(kept.seats).filter(([other]) => other !== id), [id, own]].slice(
      -TABLES_REMEMBERED,
    );
    const keys = Object.entries(kept.keys).filter(([table]) => seats.some(([remembered]) => remembered === table));
    Object.assign(draft, withoutTable(), { view: answer });
    Object.assign(kept, FRESH_TABLE, {
      id,
      invite: answer.invite ?? id,
      seats: Object.fromEntries(seats),
      keys: Object.fromEntries(keys),
      readVersion: answer.version,
      rules: answer.rules,
      house: answer.house,
    });
    draft.turnSeenAt = draft.now;
  }
  if (answer.you !== undefined) {
    setOwn(draft, answer.you, true, key);
  }
}

/** @param {Draft} draft */
export function forgetTable(draft) {
  Object.assign(draft, withoutTable(), { plan: [], dialog: null });
  Object.assign(draft.kept, FRESH_TABLE);
}
