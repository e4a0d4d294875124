/** @import { Message, State } from "../types.js" */
/** @import { Child } from "./markup.js" */
import { isLocked } from "../state.js";
import { h } from "./markup.js";

/**
 * Makes a button that sends a move, or leads to such buttons, and so ignores presses while the controls are locked.
 * @param {State} state
 * @param {Message} press
 * @param {{id: string} & Record<string, unknown>} props
 * @param {Child} label
 * @param {string} [tag] small print, such as what it costs
 */
export function guardedButton(state, press, props, label, tag) {
  // Setting `disabled` instead would drop the keyboard's focus after every move.
  const locking = { "aria-disabled": isLocked(state), onClick: { type: "guarded", press } };
  return h("button", { key: props.id, ...props, ...locking }, label, tag && [" ", h("small", {}, tag)]);
}
