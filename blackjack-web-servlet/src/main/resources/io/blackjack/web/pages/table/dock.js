/** @import { View } from "./types.js" */
import { byId, element, fill, isShown, onPress } from "./dom.js";
import { memory } from "./memory.js";
import { isOwn, ownSeats } from "./table.js";
import { actionName, hasBets, heading, money, results, withNames } from "./words.js";

const IDLE = 30_000;
/** A click this soon after another's move changed the hand in play was aimed at the one before. */
const REACTION = 600;

const dock = byId("dock");
const result = /** @type {HTMLDialogElement} */ (byId("result"));
const actions = /** @type {HTMLButtonElement[]} */ ([...dock.querySelectorAll("#playing [value]")]);

/** The decision on the screen, and the time from which a click is meant for it. */
let turn = { id: -1, hand: "", from: 0 };
let idleTimer = 0;

/**
 * @param {object} on
 * @param {() => void} on.again to play with the last bets
 * @param {() => void} on.deal
 * @param {(action: string, turn: number) => void} on.action
 * @param {(turn: number) => void} on.timeout
 * @param {() => void} on.changeBet
 * @param {() => void} on.hint
 */
export function wireDock(on) {
  onPress(byId("new-game"), on.again);
  onPress(byId("again"), on.again);
  onPress(byId("deal"), on.deal);
  onPress(byId("change-bet"), on.changeBet);
  onPress(byId("hint"), on.hint);
  onPress(byId("time-out"), () => on.timeout(turn.id));
  for (const button of actions) {
    onPress(button, () => on.action(button.value, performance.now() < turn.from ? -1 : turn.id));
  }
  addEventListener("keydown", pressByKey);
}

/**
 * Shows the one panel that fits.
 * @param {View | null} view
 * @param {boolean} betting whether it is time for this browser to bet
 * @param {boolean} unasked whether the view comes of another's move
 */
export function showDock(view, betting, unasked) {
  const seated = view === null || ownSeats(view).length > 0;
  const acts = isOwn(view?.turn?.player);
  followTurn(view, unasked && isShown(byId("playing")));
  byId("start").hidden = !seated || betting || (view !== null && view.phase !== "betting");
  byId("simple-rules").hidden = memory.rules !== "simple";
  byId("betting").hidden = !betting;
  byId("playing").hidden = !acts;
  byId("waiting").hidden = seated && (!view?.turn || acts);
  byId("sit-down").hidden = seated;
  result.open = view?.phase === "finished" && seated && !betting;
  if (view !== null) {
    const whose = view.turn ? `It is ${view.turn.player}'s turn.` : "You are watching.";
    fill(byId("whose-turn"), ...withNames(whose, view));
    fill(byId("time-out"), ...withNames(`Time out ${view.turn?.player}`, view));
    showActions(view);
    showResult(view);
  }
}

/** Takes away the last result, or the bet, as the next round is dealt. */
export function clearDock() {
  result.open = false;
  byId("start").hidden = true;
  byId("betting").hidden = true;
}

/** @param {boolean} busy */
export function setBusy(busy) {
  byId("felt").ariaBusy = String(busy);
  // Not `disabled`, which would drop the keyboard's focus after every move.
  dock.querySelectorAll("button:not(#bettors *)").forEach((button) => (button.ariaDisabled = String(busy)));
}

/** Moves the focus on when the control that had it is gone. */
export function keepFocus() {
  const focused = document.activeElement;
  if (focused === null || focused === document.body || !isShown(focused)) {
    const main = /** @type {HTMLElement[]} */ ([...dock.querySelectorAll(".main")]);
    main.find(isShown)?.focus({ preventScroll: true });
  }
}

/** @param {string | null} action */
export function suggest(action) {
  actions.forEach((button) => button.classList.toggle("suggested", button.value === action));
}

/**
 * @param {View | null} view
 * @param {boolean} underAFinger
 */
function followTurn(view, underAFinger) {
  const id = view?.turn?.id ?? -1;
  const hand = `${view?.phase} ${view?.turn?.hand} ${view?.turn?.player}`;
  if (id !== turn.id) {
    turn = { id, hand, from: underAFinger && hand !== turn.hand ? performance.now() + REACTION : 0 };
    byId("time-out").hidden = true;
    clearTimeout(idleTimer);
    idleTimer = window.setTimeout(() => (byId("time-out").hidden = id < 0), IDLE);
  }
}

/** @param {View} view */
function showActions(view) {
  for (const button of actions) {
    const action = button.value;
    button.hidden = !view.actions.includes(action);
    fill(button, actionName(action, view).toUpperCase(), ...price(view.prices[action]));
  }
  byId("question").hidden = view.phase !== "insurance" && view.seats.length < 2;
  byId("playing").className = view.phase;
  const question = view.phase === "insurance" ? (view.text ?? "") : `Your turn, ${view.turn?.player}.`;
  fill(byId("question"), ...withNames(question, view));
}

/** @param {View} view */
function showResult(view) {
  const { mood, text } = heading(view);
  const standing = ownSeats(view).map((seat) => seat.standingBet);
  result.className = mood;
  byId("verdict").textContent = text;
  fill(byId("reasons"), ...results(view).map((sentence) => element("li", "", ...withNames(sentence, view))));
  fill(byId("again"), "NEW GAME", ...price(standing.length === 1 ? standing[0] : 0));
  byId("change-bet").hidden = !hasBets(view);
}

/** @param {number | undefined} amount */
function price(amount) {
  return amount ? [" ", element("small", "", money(amount))] : [];
}

/** @param {KeyboardEvent} event */
function pressByKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog:modal")) {
    return;
  }
  const inABet = event.target instanceof HTMLInputElement && event.target.type === "number";
  if (event.key === "Enter" && (event.repeat || inABet)) {
    event.preventDefault();
  }
  if (!event.repeat) {
    const buttons = [...dock.querySelectorAll("button")].filter(isShown);
    const key = event.key.toUpperCase();
    const deals = inABet && event.key === "Enter";
    buttons.find((button) => (deals ? button.id === "deal" : button.ariaKeyShortcuts === key))?.click();
  }
}
