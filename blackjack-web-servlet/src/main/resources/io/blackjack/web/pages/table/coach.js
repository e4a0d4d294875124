/** @import { Advice, Notes, Remark, View } from "./types.js" */
import * as api from "./api.js";
import { suggest } from "./dock.js";
import { byId, element } from "./dom.js";
import { refresh } from "./errands.js";
import { memory, remember } from "./memory.js";
import { isOwn, ownSeats, table } from "./table.js";
import { actionName, signed } from "./words.js";

const toggle = /** @type {HTMLInputElement} */ (byId("coach"));

/**
 * This browser's decision on the table, with its advice once that has been asked for.
 * @type {{id: string, view: View, advice?: Promise<Advice | api.Failure>} | null}
 */
let pending = null;

/**
 * Those of the round on the table.
 * @type {(Remark & {id: string, round: number, player: string})[]}
 */
let remarks = [];

toggle.addEventListener("change", () => {
  remember({ coach: toggle.checked });
  remarks = [];
  refresh();
});

/** With the coach on, the advice is fetched before the player decides, so that no move waits for it. */
export function follow() {
  const view = table?.view;
  if (pending?.id !== table?.id || pending?.view.turn?.id !== view?.turn?.id) {
    pending = table !== null && isOwn(view?.turn?.player) ? { ...table } : null;
    suggest(null);
    byId("advice").replaceChildren();
  }
  if (memory.coach && pending !== null) {
    pending.advice ??= ask(pending.id);
  }
  remarks = remarks.filter(({ id, round }) => id === table?.id && round === view?.round);
  const own = view ? ownSeats(view) : [];
  toggle.checked = memory.coach;
  byId("accuracy").textContent = own.length === 1 ? ` ${accuracy(own[0].player)}` : "";
}

/**
 * @param {string} player
 * @returns {Notes}
 */
export function notes(player) {
  const several = table !== null && ownSeats(table.view).length > 1;
  return { accuracy: several ? accuracy(player) : "", remarks: remarks.filter((made) => made.player === player) };
}

export async function hint() {
  const decision = pending;
  if (decision === null) {
    return;
  }
  byId("advice").replaceChildren("Working out a hint…");
  const advice = await (decision.advice ??= ask(decision.id));
  if (decision !== pending) {
    return;
  }
  if (advice instanceof api.Failure || advice.turn !== decision.view.turn?.id) {
    decision.advice = undefined;
    byId("advice").replaceChildren(`No hint. ${advice instanceof api.Failure ? advice.message : "Ask again."}`);
  } else {
    const name = (/** @type {string} */ action) => actionName(action, decision.view);
    const values = Object.entries(advice.ev).map(([action, ev]) => `${name(action)}\u00a0${signed(ev, percent)}`);
    byId("advice").replaceChildren(`${advice.text} `, element("small", "", `Expected profit: ${values.join(", ")}`));
    suggest(advice.best);
  }
}

/**
 * Call it before the move, and call what it returns once the move has counted.
 * @param {string} action
 */
export function grader(action) {
  const decision = pending;
  return async () => {
    const advice = memory.coach ? await decision?.advice : undefined;
    if (!decision?.view.turn || advice === undefined || decision.id !== table?.id) {
      return;
    }
    const { player, hand, id: turn } = decision.view.turn;
    const graded = !(advice instanceof api.Failure) && advice.turn === turn;
    const isSlip = graded && advice.cost[action] > 0;
    if (graded) {
      const before = memory.scores.find((score) => score.player === player) ?? { graded: 0, right: 0 };
      const after = { player, graded: before.graded + 1, right: before.right + (isSlip ? 0 : 1) };
      remember({ scores: [...memory.scores.filter((score) => score.player !== player), after] });
    }
    const text = graded ? advice.remarks[action] : `The coach could not grade that move of ${player}'s.`;
    if (text) {
      const earlier = remarks.filter((made) => made.player !== player || made.hand !== hand);
      remarks = [...earlier, { id: decision.id, round: decision.view.round, player, hand, text, isSlip }];
      byId("remarked").textContent = text;
    }
    refresh();
  };
}

/** @param {string} player */
function accuracy(player) {
  const score = memory.coach ? memory.scores.find((kept) => kept.player === player) : undefined;
  return score ? `${score.right} of ${score.graded}, ${percent(score.right / score.graded, 0)}` : "";
}

/** @param {string} id */
function ask(id) {
  return api.hint(id).catch(api.asFailure);
}

/** @param {number} share */
function percent(share, decimals = 1) {
  return share.toLocaleString("en", { style: "percent", minimumFractionDigits: decimals });
}
