/** @import { Advice, View } from "./types.js" */
import * as api from "./api.js";
import { suggest } from "./dock.js";
import { byId, element } from "./dom.js";
import { memory, remember } from "./memory.js";
import { actionName, signed } from "./words.js";

const toggle = /** @type {HTMLInputElement} */ (byId("coach"));

/**
 * The decision on the table, with its advice once that has been asked for.
 * @type {{id: string, view: View, advice?: Promise<Advice | api.Failure>} | null}
 */
let pending = null;

toggle.addEventListener("change", () => {
  remember({ coach: toggle.checked });
  say("");
  showCoach();
  prepare();
});

/**
 * With the coach on, the advice is fetched before the player decides, so that no move waits for it.
 * @param {string | null} id
 * @param {View | null} view
 */
export function follow(id, view) {
  if (pending?.id !== id || pending.view.version !== view?.version) {
    pending = id !== null && view?.turn ? { id, view } : null;
    suggest(null);
    if (byId("advice").className === "hint") {
      say("");
    }
  }
  prepare();
}

export function showCoach() {
  const { coach, right, graded } = memory;
  toggle.checked = coach;
  byId("accuracy").textContent = coach && graded > 0 ? ` ${right} of ${graded}, ${percent(right / graded, 0)}` : "";
}

export async function hint() {
  const decision = pending;
  if (decision === null) {
    return;
  }
  const advice = await (decision.advice ??= ask(decision.id));
  if (advice instanceof api.Failure) {
    decision.advice = undefined;
    say("slip", `No hint. ${advice.message}`);
  } else if (decision === pending && advice.version === decision.view.version) {
    const name = (/** @type {string} */ action) => actionName(action, decision.view);
    const values = Object.entries(advice.ev).map(([action, ev]) => `${name(action)}\u00a0${signed(ev, percent)}`);
    say("hint", `${advice.text} `, element("small", "", `Expected profit: ${values.join(", ")}`));
    suggest(advice.best);
  }
}

/**
 * Call it before the move, and call what it returns once the move has counted.
 * @param {string} action
 */
export function grader(action) {
  const decision = pending;
  say("");
  return async () => {
    const advice = memory.coach ? await decision?.advice : undefined;
    if (decision === null || advice === undefined) {
      return;
    }
    if (advice instanceof api.Failure || advice.version !== decision.view.version) {
      say("slip", "The coach could not grade that move.");
      return;
    }
    const cost = advice.cost[action];
    remember({ graded: memory.graded + 1, right: memory.right + (cost > 0 ? 0 : 1) });
    showCoach();
    const remark = advice.remarks[action];
    if (remark) {
      say(cost > 0 ? "slip" : "aside", remark);
    }
  };
}

/**
 * @param {"" | "hint" | "slip" | "aside"} kind
 * @param {(Node | string)[]} parts
 */
export function say(kind, ...parts) {
  byId("advice").className = kind;
  byId("advice").replaceChildren(...parts);
}

function prepare() {
  if (memory.coach && pending !== null) {
    pending.advice ??= ask(pending.id);
  }
}

/** @param {string} id */
function ask(id) {
  return api.hint(id).catch(api.asFailure);
}

/** @param {number} share */
function percent(share, decimals = 1) {
  return share.toLocaleString("en", { style: "percent", minimumFractionDigits: decimals });
}
