/** Takes in what the server says of the table: first card by card, and then its view, its results and its news. */

/** @import { Answer, Draft, Move, TableEvent, View } from "../types.js" */
import { framesOf } from "../frames.js";
import { isOwn, ownNames, ownSeats, panelOf } from "../state.js";
import { setOwn } from "./seats.js";

/** The time between cards, which is a little longer than a card's animation in display.css. */
const FRAME_MS = 330;
const RESULTS_KEPT = 5;
const NEWS_KEPT = 3;
const COMINGS_AND_GOINGS = ["joined", "leaving", "left", "went-away", "came-back"];

/**
 * @param {Draft} draft
 * @param {Answer} answer
 * @param {Move | null} ownMove what this browser did to get the answer, or null if it polled
 */
export function show(draft, answer, ownMove) {
  const before = draft.view;
  const frames = before !== null && isWorthWatching(draft, before, answer, ownMove) ? framesOf(before, answer) : [];
  draft.guard.byOthers = ownMove === null && before !== null;
  if (frames.length === 0) {
    takeIn(draft, answer, ownMove);
  } else {
    const keepsPanel = wouldKeepPanel(draft, answer);
    draft.deal = { frames, nextAt: draft.now + FRAME_MS, answer, ownMove, keepsPanel };
  }
}

/**
 * Shows the next card of a deal if it is time for that, and after the last one takes in the answer.
 * @param {Draft} draft
 */
export function dealOn(draft) {
  const { deal, now } = draft;
  if (deal !== null && now >= deal.nextAt) {
    deal.frames.shift();
    deal.nextAt = now + FRAME_MS;
    if (deal.frames.length === 0 || draft.device.isHidden) {
      draft.deal = null;
      takeIn(draft, deal.answer, deal.ownMove);
    }
  }
}

/**
 * Lets the results up to a round go.
 * @param {Draft} draft
 * @param {number} round
 */
export function readResults(draft, round) {
  const read = draft.results.filter((result) => result.round <= round);
  draft.results = draft.results.slice(read.length);
  draft.kept.readVersion = Math.max(draft.kept.readVersion, ...read.map((result) => result.version));
  noteWhatIsRead(draft);
}

/**
 * @param {Draft} draft
 * @param {Answer} answer
 * @param {Move | null} ownMove
 */
function takeIn(draft, answer, ownMove) {
  const { events = [], results = [], key, ...view } = answer;
  const { kept, view: before } = draft;
  const id = kept.id ?? "";
  // A browser that has only a table's id plays every seat.
  kept.seats[id] ??= view.seats.map(({ player }) => player);
  if (key !== undefined) {
    setOwn(draft, events.find(({ kind }) => kind === "joined")?.player ?? "", true, key);
  }
  if (view.round !== before?.round || view.rules !== before.rules) {
    Object.assign(draft, { typed: new Map(), timedOut: [], remarks: [] });
  }
  if (view.turn?.id !== before?.turn?.id) {
    draft.turnSeenAt = draft.now;
  }
  const earlier = ownMove?.move === "deal" || ownMove?.move === "rules" ? [] : draft.results;
  const played = results.filter((result) => ownSeats(draft, result).some((seat) => seat.hands.length > 0));
  draft.results = [...earlier, ...played].slice(-RESULTS_KEPT);
  draft.news = [...draft.news, ...newsOf(draft, answer, ownMove)].slice(-NEWS_KEPT);
  events.forEach((event) => noteTimeout(draft, event));

  draft.view = view;
  Object.assign(kept, { invite: view.invite ?? id, rules: view.rules, house: view.house });
  ownNames(draft)
    .filter((name) => draft.results.length === 0 && !view.seats.some(({ player }) => player === name))
    .forEach((name) => setOwn(draft, name, false));
  if (ownMove?.move === "join" || ownMove?.move === "leave") {
    kept.players = ownSeats(draft).map(({ player }) => player);
  }
  noteWhatIsRead(draft);
}

/**
 * A reload asks for all that happened after the version that was read, and so shows the same results and news again.
 * @param {Draft} draft
 */
function noteWhatIsRead({ kept, view, results, news }) {
  const version = view?.version ?? 0;
  // A table's version falls when its server goes back to a backup.
  kept.readVersion = results.length === 0 && news.length === 0 ? version : Math.min(kept.readVersion, version);
}

/**
 * Returns the sentences for what the felt does not show: who came and went, and what the table did for somebody.
 * @param {Draft} draft
 * @param {Answer} answer
 * @param {Move | null} ownMove
 */
function newsOf(draft, answer, ownMove) {
  const events = answer.events ?? [];
  const gone = events.filter(({ kind }) => kind === "left").map(({ player }) => player);
  const wasDealt = events.some(({ kind }) => kind === "bet-staked");
  const isNews = (/** @type {TableEvent} */ { kind, player, forcedBy }) =>
    forcedBy === "timeout" ||
    (COMINGS_AND_GOINGS.includes(kind) && !(isOwn(draft, player) && (ownMove !== null || kind === "joined"))) ||
    (kind === "hand-settled" && gone.includes(player) && !isOwn(draft, player)) ||
    (kind === "side-bet-withdrawn" && wasDealt && isOwn(draft, player));
  const news = events.filter(isNews).map(({ text }) => text);
  if (ownMove === null && draft.kept.house !== null && answer.rules !== draft.kept.rules) {
    news.push(`The host has changed the rules to ${answer.rules}.`);
  }
  const seat = answer.seats.find(({ player }) => player === ownMove?.player && isOwn(draft, player));
  if (ownMove?.move === "away" && answer.turn !== null && seat && seat.hands.length > 0) {
    news.push(`The cards were already dealt, so ${seat.player} plays this round and sits out after it.`);
  }
  return news;
}

/**
 * @param {Draft} draft
 * @param {TableEvent} event
 */
function noteTimeout(draft, { kind, player, forcedBy }) {
  if (kind === "hand-settled") {
    draft.timedOut = [];
  } else if (player !== null && forcedBy === "timeout") {
    draft.timedOut.push(player);
  } else if (kind === "came-back") {
    draft.timedOut = draft.timedOut.filter((name) => name !== player);
  }
}

/**
 * Says whether an answer goes straight on from the cards on the screen, for somebody who wants to see them move.
 * @param {Draft} draft
 * @param {View} before
 * @param {Answer} answer
 * @param {Move | null} ownMove
 */
function isWorthWatching({ device, results }, before, answer, ownMove) {
  const follows = answer.round === before.round + (before.turn === null ? 1 : 0) && answer.rules === before.rules;
  const isInView = ownMove?.move === "deal" || (results.length === 0 && answer.eventsComplete !== false);
  return follows && isInView && !device.isHidden && !device.prefersStillness;
}

/**
 * The panel stays while cards move only if it will be the same afterwards.
 * @param {Draft} draft
 * @param {View} after
 */
function wouldKeepPanel(draft, { turn, phase }) {
  const before = draft.view;
  if (panelOf(draft) === "waiting") {
    return turn !== null && !isOwn(draft, turn.player);
  }
  return phase === before?.phase && turn?.player === before.turn?.player && turn?.hand === before.turn?.hand && !!turn;
}
