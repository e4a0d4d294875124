/** The page's state as it begins, and what follows from it for both `update` and `view`. */

/** @import { Device, Kept, Panel, Seat, State, View } from "./types.js" */

/** How long the table waits for a player before the others are offered to time them out, as the server allows. */
export const PATIENCE_MS = 30_000;
/** After this time the page says that it is waiting for the server. */
export const SLOW_MS = 700;
const BUY_IN = 1000;

/** What is stored of one table, as it is before anything has happened there. */
export const FRESH_TABLE = { id: null, invite: null, hasInvited: false, readVersion: 0, scores: [] };

/**
 * @param {Partial<Kept>} stored
 * @param {Device} device
 * @returns {State}
 */
export function initialState(stored, device) {
  return {
    ...withoutTable(),
    now: 0,
    device,
    kept: keptFrom(stored),
    notice: "",
    invitation: null,
    plan: [],
    requestsSent: 0,
    conflicts: 0,
    guard: { situation: "none", until: 0, byOthers: false },
    dialog: null,
    presets: {},
  };
}

/** Returns the part of the state that belongs to one table, as it is before that has been fetched. */
export function withoutTable() {
  return {
    view: null,
    results: [],
    news: [],
    timedOut: [],
    turnSeenAt: 0,
    request: null,
    pollAt: 0,
    isOffline: false,
    doubt: null,
    deal: null,
    bettor: "",
    typed: new Map(),
    advice: null,
    remarks: [],
  };
}

/**
 * Fills in what is missing from the stored fields, and drops any others.
 * @param {Partial<Kept>} stored
 * @returns {Kept}
 */
export function keptFrom(stored) {
  const defaults = { ...FRESH_TABLE, seats: {}, keys: {}, rules: "simple", house: null, players: [], coach: false };
  return { ...defaults, ...Object.fromEntries(Object.entries(stored).filter(([name]) => name in defaults)) };
}

/** @param {State} state */
export function isHost({ kept }) {
  return kept.id !== null && kept.id !== kept.invite;
}

/**
 * Returns the names that this browser plays.
 * @param {State} state
 */
export function ownNames({ kept }) {
  return kept.seats[kept.id ?? ""] ?? [];
}

/**
 * @param {State} state
 * @param {string | null | undefined} player
 */
export function isOwn(state, player) {
  return ownNames(state).some((name) => name === player);
}

/** @param {State} state */
export function ownSeats(state, view = state.view) {
  return view?.seats.filter((seat) => isOwn(state, seat.player)) ?? [];
}

/** @param {State} state */
export function otherSeats(state, view = state.view) {
  return view?.seats.filter((seat) => !isOwn(state, seat.player)) ?? [];
}

/**
 * Says whether other rules are for this table, since friends sit at it or may be on their way.
 * @param {State} state
 */
export function hostsFriends(state) {
  return isHost(state) && state.view !== null && (state.kept.hasInvited || otherSeats(state).length > 0);
}

/** @param {View} view */
export function hasBets(view) {
  return view.house.maxBet > 0;
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
export function isInPlay(seat, view) {
  return view.turn !== null && seat.hands.length > 0;
}

/** @param {View} view */
export function buyIn(view) {
  return Math.max(BUY_IN, view.house.minBet);
}

/**
 * Returns the players at other browsers who are present, have the chips to bet, and have not bet.
 * @param {State} state
 */
export function othersYetToBet(state) {
  return otherSeats(state)
    .filter((seat) => !seat.away && seat.nextBet === 0 && seat.chips >= (state.view?.house.minBet ?? 0))
    .map((seat) => seat.player);
}

/**
 * Returns the one panel of controls that fits.
 * @param {State} state
 * @returns {Panel}
 */
export function panelOf(state) {
  const { view, deal } = state;
  if (view === null) {
    return state.kept.id === null && state.invitation === null ? "start" : "none";
  }
  if (deal !== null && !deal.keepsPanel) {
    return "none";
  }
  if (state.results.length > 0) {
    return "result";
  }
  if (view.turn !== null || ownSeats(state).length === 0) {
    return isOwn(state, view.turn?.player) ? "playing" : "waiting";
  }
  if (hasBets(view)) {
    return "betting";
  }
  return view.phase === "finished" ? "result" : "start";
}

/**
 * Says whether the table has gone on from the result on the screen.
 * @param {State} state
 */
export function isResultPast({ results, view }) {
  return results.length > 0 && (results[0].round !== view?.round || view.phase !== "finished");
}

/**
 * Says whether the page is still carrying out a press, or dealing cards.
 * @param {State} state
 */
export function isBusy(state) {
  return state.plan.length > 0 || state.deal !== null || state.doubt !== null || panelOf(state) === "none";
}

/**
 * Says whether the buttons that send a move ignore presses.
 * @param {State} state
 */
export function isLocked(state) {
  return isBusy(state) || state.now < state.guard.until;
}

/**
 * Says whether this browser may time out the player whose turn it is.
 * @param {State} state
 */
export function mayTimeOut(state) {
  const player = state.view?.turn?.player;
  const hasRight = isHost(state) || ownSeats(state).length > 0;
  const isOverdue = state.now >= state.turnSeenAt + PATIENCE_MS || state.timedOut.some((name) => name === player);
  return player !== undefined && hasRight && isOverdue;
}
