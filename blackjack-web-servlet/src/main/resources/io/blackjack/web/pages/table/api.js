/** Calls the JSON API that docs/http.md describes. Every call rejects with a `Failure` if it is not granted. */

/** @import { Advice, House, Move, TableEvent, View } from "./types.js" */
import { byId } from "./dom.js";

const TIMEOUT_MS = 10_000;
const HINT_TIMEOUT_MS = 30_000;
const SLOW_NOTICE_MS = 700;

export const NOT_FOUND = 404;
export const STALE_VERSION = 409;
const NOT_MODIFIED = 304;
const FIRST_ERROR_STATUS = 400;
const NO_ANSWER = 0;

/** A request that the server refused, or that got no answer at all. */
export class Failure extends Error {
  /**
   * @param {number} status
   * @param {{code?: string, message: string}} error
   */
  constructor(status, { code, message }) {
    super(message);
    this.status = status;
    this.code = code;
    this.isTableLost = code === "unknown-table" || code === "damaged-save";
    /** Whether it may go away by waiting. A failure without a code did not come from the servlet. */
    this.isTemporary = code === "store-down" || code === "busy" || code === undefined;
  }
}

/**
 * @param {string} rules
 * @param {string[]} players an empty list seats one player with the default name
 * @returns {Promise<View & {id: string}>}
 */
export function openTable(rules, players) {
  return requestWithSlowNotice("tables", { rules, players: players.length > 0 ? players : null });
}

/**
 * @param {string} id
 * @returns {Promise<View>}
 */
export function getTable(id) {
  return requestWithSlowNotice(`tables/${id}`);
}

/**
 * @param {string} id
 * @param {number} version
 * @returns {Promise<View | null>} null if the table is still at that version
 */
export function getTableIfChanged(id, version) {
  return request(`tables/${id}`, { headers: { "If-None-Match": `"${version}"` } });
}

/**
 * @param {string} id
 * @param {Move & {version: number}} body
 * @returns {Promise<View & {events: TableEvent[]}>}
 */
export function postMove(id, body) {
  return requestWithSlowNotice(`tables/${id}/moves`, body);
}

/**
 * @param {string} id
 * @returns {Promise<Advice>}
 */
export function getHint(id) {
  return request(`tables/${id}/hint`, {}, HINT_TIMEOUT_MS);
}

/** @returns {Promise<Record<string, House>>} */
export function getPresets() {
  return requestWithSlowNotice("presets");
}

/**
 * Returns a caught `Failure`. Anything else is a bug in the page, and is thrown again so that it reaches the console.
 * @param {unknown} thrown
 */
export function asFailure(thrown) {
  if (thrown instanceof Failure) {
    return thrown;
  }
  throw thrown;
}

/**
 * Makes a request that the player is waiting for, and tells them if it takes long. With a body it is a POST.
 * @template Answer
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Answer>}
 */
async function requestWithSlowNotice(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const slowTimer = setTimeout(() => (byId("slow").textContent = "Waiting for the server…"), SLOW_NOTICE_MS);
  try {
    return await request(path, body ? post : {});
  } finally {
    clearTimeout(slowTimer);
    byId("slow").textContent = "";
  }
}

/**
 * @template Answer
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<Answer>}
 */
async function request(path, options, timeoutMs = TIMEOUT_MS) {
  let response;
  let answer;
  try {
    response = await fetch(`api/${path}`, { ...options, signal: AbortSignal.timeout(timeoutMs) });
    answer = response.status === NOT_MODIFIED ? null : await response.json();
  } catch {
    throw new Failure(NO_ANSWER, { message: "The server cannot be reached. Check your connection." });
  }
  if (response.status >= FIRST_ERROR_STATUS) {
    throw new Failure(response.status, answer.error ?? { message: `The server answered ${response.status}.` });
  }
  return answer;
}
