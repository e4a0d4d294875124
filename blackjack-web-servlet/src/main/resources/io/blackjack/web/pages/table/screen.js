/** Makes the document show a view, and does what needs the document itself: dialogs, focus, keys and measuring. */

/** @import { VNode } from "./preact.js" */
/** @import { Markup, Message } from "./types.js" */
import { h, render } from "./preact.js";

/** The sizes that the cards may have, as shares of their full size. */
const CARD_SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

/** What a button gets in place of a click when its key is pressed. */
class KeyClick extends Event {}

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
let drawn = "";

addEventListener("keydown", pressByKey);
addEventListener("resize", fitCards);

/**
 * @param {Markup[]} view
 * @param {(message: Message) => void} dispatch
 */
export function draw(view, dispatch) {
  // A poll that brings nothing must not scroll what the player is reading.
  const wanted = JSON.stringify(view);
  if (wanted === drawn) {
    return;
  }
  drawn = wanted;
  render(
    view.map((part) => toPreact(part, dispatch)),
    page,
  );
  showDialogs();
  const focused = document.activeElement;
  if (focused === null || focused === document.body) {
    focusMain();
  }
  fitCards();
}

export function focusMain() {
  const main = /** @type {HTMLElement | null} */ (page.querySelector("#controls .main"));
  main?.focus({ preventScroll: true });
}

/**
 * @param {Markup} markup
 * @param {(message: Message) => void} dispatch
 * @returns {VNode}
 */
function toPreact({ tag, props, children }, dispatch) {
  const entries = Object.entries(props).map(([name, value]) => [
    name,
    /^on[A-Z]/.test(name)
      ? (/** @type {Event} */ event) => dispatch(withEvent(/** @type {Message} */ (value), event))
      : value,
  ]);
  const inside = children.map((child) => (typeof child === "string" ? child : toPreact(child, dispatch)));
  return h(tag, Object.fromEntries(entries), ...inside);
}

/**
 * Adds to a control's message what only its event knows.
 * @param {Message} message
 * @param {Event} event
 */
function withEvent(message, event) {
  if (event.type === "submit") {
    event.preventDefault();
  }
  const field = event.target instanceof HTMLInputElement ? event.target : null;
  const facts = { value: field?.value, checked: field?.checked, byLetter: event instanceof KeyClick };
  return Object.assign(facts, message);
}

/** A dialog over the table is open exactly while the view has something in it. */
function showDialogs() {
  const sheets = [...page.querySelectorAll("dialog")].filter((dialog) => dialog.matches(".sheet"));
  sheets.filter((sheet) => sheet.open && !sheet.hasChildNodes()).forEach((sheet) => sheet.close());
  for (const sheet of sheets.filter((each) => !each.open && each.hasChildNodes())) {
    sheet.showModal();
    /** @type {HTMLInputElement | null} */ (sheet.querySelector("input[readonly]"))?.select();
  }
  page.querySelector(".sheet [role=alert]:not(:empty)")?.scrollIntoView({ block: "nearest" });
}

/** Shrinks the cards until everything fits on the felt. If it never does, the hand in play is scrolled into view. */
function fitCards() {
  const parts = [...page.querySelectorAll("#felt, #seats")];
  for (const scale of CARD_SCALES) {
    page.style.setProperty("--scale", String(scale));
    if (parts.every((part) => part.scrollHeight <= part.clientHeight)) {
      return;
    }
  }
  page.querySelector('#seats [aria-current="true"]')?.scrollIntoView({ block: "nearest" });
}

/**
 * Presses the button that has the key as its shortcut. Enter in a bet's field presses the deal button.
 * @param {KeyboardEvent} event
 */
function pressByKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || page.querySelector(".sheet[open]")) {
    return;
  }
  const isInBetField = event.target instanceof HTMLInputElement && event.target.type === "number";
  // An Enter that is held down would otherwise press one focused button after another.
  if (event.key === "Enter" && (event.repeat || isInBetField)) {
    event.preventDefault();
  }
  if (!event.repeat) {
    const key = event.key.toUpperCase();
    const meansDeal = isInBetField && event.key === "Enter";
    [...page.querySelectorAll("#controls button")]
      .find((button) => (meansDeal ? button.id === "deal" : button.getAttribute("aria-keyshortcuts") === key))
      ?.dispatchEvent(new KeyClick("click"));
  }
}
