/** @import { Advice, House, Move, TableEvent, View } from "./types.js" */
import { byId } from "./dom.js";

const PATIENCE = 10_000;
const PATIENCE_FOR_A_HINT = 30_000;
const SLOW = 700;

/** The server's refusal or, with status 0, the lack of any answer. */
export class Failure extends Error {
  /**
   * @param {number} status
   * @param {{code?: string, message: string}} error
   */
  constructor(status, { code, message }) {
    super(message);
    this.status = status;
    this.isTableLost = code === "unknown-table" || code === "damaged-save";
    /** Whether waiting may mend it. */
    this.isPassing = code === "store-down" || code === "busy" || code === undefined;
  }
}

/**
 * @param {string} rules
 * @param {string[]} players none for the one default player
 * @returns {Promise<View & {id: string}>}
 */
export function open(rules, players) {
  return ask("tables", { rules, players: players.length > 0 ? players : null });
}

/**
 * @param {string} id
 * @returns {Promise<View>}
 */
export function look(id) {
  return ask(`tables/${id}`);
}

/**
 * @param {string} id
 * @param {number} version
 * @returns {Promise<View | null>} null if the table is still at that version
 */
export function changes(id, version) {
  return request(`tables/${id}`, { headers: { "If-None-Match": `"${version}"` } });
}

/**
 * @param {string} id
 * @param {Move & {version: number}} body
 * @returns {Promise<View & {events: TableEvent[]}>}
 */
export function move(id, body) {
  return ask(`tables/${id}/moves`, body);
}

/**
 * @param {string} id
 * @returns {Promise<Advice>}
 */
export function hint(id) {
  return request(`tables/${id}/hint`, {}, PATIENCE_FOR_A_HINT);
}

/** @returns {Promise<Record<string, House>>} */
export function presets() {
  return ask("presets");
}

/**
 * Lets a mistake in the page's own code through to the console.
 * @param {unknown} thrown
 */
export function asFailure(thrown) {
  if (thrown instanceof Failure) {
    return thrown;
  }
  throw thrown;
}

/**
 * For what the player is waiting on, who is told if it takes long.
 * @template Answer
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Answer>}
 */
async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const slow = setTimeout(() => (byId("slow").textContent = "Waiting for the server…"), SLOW);
  try {
    return await request(path, body ? post : {});
  } finally {
    clearTimeout(slow);
    byId("slow").textContent = "";
  }
}

/**
 * @template Answer
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<Answer>}
 */
async function request(path, options, patience = PATIENCE) {
  let response;
  let answer;
  try {
    response = await fetch(`api/${path}`, { ...options, signal: AbortSignal.timeout(patience) });
    answer = response.status === 304 ? null : await response.json();
  } catch {
    throw new Failure(0, { message: "The server cannot be reached. Check your connection." });
  }
  if (response.status >= 400) {
    throw new Failure(response.status, answer.error ?? { message: `The server answered ${response.status}.` });
  }
  return answer;
}
