/**
 * Shows hints, and runs the coach. The server's advice says which actions are mistakes and what to remark on each.
 * This file picks the entry for the action that was taken, and counts each player's right answers.
 */

/** @import { Advice, View } from "./types.js" */
import * as api from "./api.js";
import { highlightAction } from "./controls.js";
import { isOwn, ownSeats, table } from "./current-table.js";
import { byId, element, fill } from "./dom.js";
import { store, stored } from "./storage.js";
import { redraw } from "./tasks.js";
import { isolateNames } from "./wording.js";

const coachSwitch = /** @type {HTMLInputElement} */ (byId("coach"));

/**
 * The decision that a player at this browser now faces: the table's id and view, and the advice once it is asked for.
 * @type {{id: string, view: View, advice?: Promise<Advice | api.Failure>} | null}
 */
let pendingDecision = null;

/**
 * The coach's remarks on the round on the screen, with the newest first.
 * @type {{tableId: string, round: number, text: string, isMistake: boolean}[]}
 */
let remarks = [];

coachSwitch.addEventListener("change", () => {
  store({ coach: coachSwitch.checked });
  remarks = [];
  redraw();
});

/**
 * Catches up with the table on the screen. If the coach is on, it fetches the advice before the player decides, so
 * that no move has to wait for it.
 * @param {View | null} view
 */
export function update(view) {
  if (pendingDecision?.id !== table?.id || pendingDecision?.view.turn?.id !== view?.turn?.id) {
    pendingDecision = table && view && isOwn(view.turn?.player) ? { id: table.id, view } : null;
    highlightAction(null);
    byId("advice").replaceChildren();
  }
  if (stored.coach && pendingDecision !== null) {
    pendingDecision.advice ??= fetchAdvice(pendingDecision.id);
  }
  remarks = remarks.filter(({ tableId, round }) => tableId === table?.id && round === view?.round);
  const lines = remarks.map(({ text, isMistake }) =>
    element("li", isMistake ? "remark mistake" : "remark", ...isolateNames(text, table?.view)),
  );
  fill(byId("remarks"), ...lines);
  const own = view ? ownSeats(view) : [];
  coachSwitch.checked = stored.coach;
  byId("accuracy").textContent = own.length === 1 ? ` ${accuracyText(own[0].player)}` : "";
}

/**
 * Returns the accuracy to show at a seat. A browser's only player has theirs beside the coach's switch instead.
 * @param {string} player
 */
export function accuracyAtSeat(player) {
  return table !== null && ownSeats(table.view).length > 1 ? accuracyText(player) : "";
}

export async function showHint() {
  const decision = pendingDecision;
  if (decision === null) {
    return;
  }
  byId("advice").replaceChildren("Working out a hint…");
  decision.advice ??= fetchAdvice(decision.id);
  const advice = await decision.advice;
  if (decision !== pendingDecision) {
    return;
  }
  if (advice instanceof api.Failure || advice.turn !== decision.view.turn?.id) {
    decision.advice = undefined;
    byId("advice").replaceChildren(`No hint. ${advice instanceof api.Failure ? advice.message : "Ask again."}`);
  } else {
    byId("advice").replaceChildren(`${advice.text} `, element("small", "", advice.values));
    highlightAction(advice.best);
  }
}

/**
 * Notes which decision an action answers. Call it before sending the move, since the move replaces that decision.
 * @param {string} action
 * @returns {() => Promise<void>} grades the action; call it once the server has accepted the move
 */
export function prepareGrade(action) {
  const decision = pendingDecision;
  return async () => {
    const advice = stored.coach ? await decision?.advice : undefined;
    if (!decision?.view.turn || advice === undefined || decision.id !== table?.id) {
      return;
    }
    const { player, id: turnId } = decision.view.turn;
    const canGrade = !(advice instanceof api.Failure) && advice.turn === turnId;
    const isMistake = canGrade && advice.mistakes.includes(action);
    if (canGrade) {
      countAnswer(player, isMistake);
    }
    const text = canGrade ? advice.remarks[action] : `The coach could not grade that move of ${player}'s.`;
    if (text) {
      remarks.unshift({ tableId: decision.id, round: decision.view.round, text, isMistake });
      byId("remarks").scrollTop = 0;
      byId("remarked").textContent = text;
    }
    redraw();
  };
}

/**
 * @param {string} player
 * @param {boolean} isMistake
 */
function countAnswer(player, isMistake) {
  const before = stored.scores.find((score) => score.player === player) ?? { graded: 0, right: 0 };
  const after = { player, graded: before.graded + 1, right: before.right + (isMistake ? 0 : 1) };
  store({ scores: [...stored.scores.filter((score) => score.player !== player), after] });
}

/** @param {string} player */
function accuracyText(player) {
  const score = stored.coach ? stored.scores.find((each) => each.player === player) : undefined;
  return score ? `${score.right} of ${score.graded}, ${percent(score.right / score.graded)}` : "";
}

/** @param {string} tableId */
function fetchAdvice(tableId) {
  return api.getHint(tableId).catch(api.asFailure);
}

/** @param {number} share */
function percent(share) {
  return share.toLocaleString("en", { style: "percent" });
}
