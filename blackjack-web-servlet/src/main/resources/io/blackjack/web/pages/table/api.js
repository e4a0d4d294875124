/** @import { Advice, House, TableEvent, View } from "./types.js" */

const PATIENCE = 10_000;
const PATIENCE_FOR_A_HINT = 30_000;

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
    this.isPassing = status === 0 || code === "store-down";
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
 * @param {{version: number, move: string, amount?: number}} body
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
  return ask(`tables/${id}/hint`, undefined, PATIENCE_FOR_A_HINT);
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
 * @template Answer
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Answer>}
 */
async function ask(path, body, patience = PATIENCE) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response;
  let answer;
  try {
    response = await fetch(`api/${path}`, { ...(body && post), signal: AbortSignal.timeout(patience) });
    answer = await response.json();
  } catch {
    throw new Failure(0, { message: "The server cannot be reached. Check your connection." });
  }
  if (!response.ok) {
    throw new Failure(response.status, answer.error ?? { message: `The server answered ${response.status}.` });
  }
  return answer;
}
