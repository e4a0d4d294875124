/**
 * Asks for hints, and runs the coach. The server's advice says which actions are mistakes and what to remark on each.
 * This file picks the entry for the action that was taken, and counts each player's right answers.
 */

/** @import { Advice, Draft, Failure, State } from "../types.js" */
import { isOwn } from "../state.js";

/** How long after the coach has asked for advice an action waits for it. */
const ADVICE_WAIT_MS = 3000;

/**
 * Drops the advice for a decision that is over. A coach asks for that of the next one before the player decides.
 * @param {Draft} draft
 */
export function followTurn(draft) {
  const turn = draft.view?.turn;
  if (draft.advice?.turn !== turn?.id) {
    draft.advice = null;
  }
  if (draft.advice === null && draft.kept.coach && turn && isOwn(draft, turn.player)) {
    ask(draft, turn.id);
  }
}

/** @param {Draft} draft */
export function showHint(draft) {
  const { advice, view } = draft;
  if (view?.turn && (advice === null || (advice.answer !== null && "message" in advice.answer))) {
    ask(draft, view.turn.id);
  }
  if (draft.advice !== null) {
    draft.advice.isShown = true;
  }
}

/**
 * @param {Draft} draft
 * @param {number} turn the decision that was asked about
 * @param {Advice | Failure} answer
 */
export function takeAdvice({ advice }, turn, answer) {
  if (advice?.turn === turn) {
    advice.answer = "message" in answer || answer.turn === turn ? answer : { message: "Ask again." };
  }
}

/**
 * Returns until when a move waits for the coach's advice, or 0.
 * @param {State} state
 */
export function adviceDueAt({ advice, kept }) {
  return kept.coach && advice?.answer === null ? advice.askedAt + ADVICE_WAIT_MS : 0;
}

/**
 * Grades a move that the server has accepted, if it answered the decision on the screen.
 * @param {Draft} draft
 * @param {string} move
 */
export function grade(draft, move) {
  const { view, kept } = draft;
  if (!kept.coach || !view?.turn || !view.actions.includes(move)) {
    return;
  }
  const { player } = view.turn;
  const advice = draft.advice?.answer;
  if (!advice || "message" in advice) {
    draft.remarks.unshift({ text: `The coach could not grade that move of ${player}'s.`, isMistake: false });
    return;
  }
  const isMistake = advice.mistakes.includes(move);
  const { graded, right } = kept.scores.find((score) => score.player === player) ?? { graded: 0, right: 0 };
  const others = kept.scores.filter((score) => score.player !== player);
  kept.scores = [...others, { player, graded: graded + 1, right: right + (isMistake ? 0 : 1) }];
  const text = advice.remarks[move];
  if (text) {
    draft.remarks.unshift({ text, isMistake });
  }
}

/**
 * @param {Draft} draft
 * @param {number} turn
 */
function ask(draft, turn) {
  draft.advice = { turn, askedAt: draft.now, answer: null, isShown: false };
  draft.effects.push({
    type: "request",
    path: `tables/${draft.kept.id}/hint`,
    reply: { type: "adviceAnswered", id: turn },
  });
}
