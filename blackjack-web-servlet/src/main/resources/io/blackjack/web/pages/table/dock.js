/** @import { View } from "./types.js" */
import { byId, element } from "./dom.js";
import { actionName, hasBets, heading, money, results } from "./words.js";

const DOUBLE_CLICK = 500;
const FIRST_BET = 10;

const dock = byId("dock");
const result = /** @type {HTMLDialogElement} */ (byId("result"));
const bet = /** @type {HTMLInputElement} */ (byId("bet"));
const actions = /** @type {HTMLButtonElement[]} */ ([...dock.querySelectorAll("#playing [value]")]);

/**
 * @param {object} on
 * @param {(bet?: number) => void} on.deal with the last bets if none is given
 * @param {(action: string) => void} on.action
 * @param {() => void} on.changeBet
 * @param {() => void} on.buy
 * @param {() => void} on.hint
 */
export function wireDock(on) {
  onPress(byId("new-game"), () => on.deal());
  onPress(byId("again"), () => on.deal());
  onPress(byId("deal"), () => on.deal(Number(bet.value)));
  onPress(byId("change-bet"), on.changeBet);
  onPress(byId("buy"), on.buy);
  onPress(byId("hint"), on.hint);
  onPress(byId("clear"), () => (bet.value = ""));
  actions.forEach((button) => onPress(button, () => on.action(button.value)));
  dock.querySelectorAll("button.chip").forEach((chip) =>
    chip.addEventListener("click", () => {
      bet.value = String(Number((Number(bet.value) + Number(chip.getAttribute("value"))).toFixed(2)));
    }),
  );
  addEventListener("keydown", pressByKey);
}

/**
 * Shows the one panel that fits.
 * @param {View | null} view
 * @param {boolean} wantsToBet whether the player has put the result aside
 */
export function showDock(view, wantsToBet) {
  const idle = view === null || view.phase === "betting";
  const betting = view !== null && hasBets(view) && view.turn === null && (idle || wantsToBet);
  if (betting && byId("betting").hidden) {
    bet.value = String(standingBet(view) || FIRST_BET);
    bet.min = String(view.house.minBet);
    bet.max = String(view.house.maxBet);
  }
  byId("start").hidden = !idle || betting;
  byId("betting").hidden = !betting;
  byId("playing").hidden = !view?.turn;
  if (view?.turn) {
    showActions(view);
  }
  result.open = view?.phase === "finished" && !betting;
  if (view && result.open) {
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
  dock.querySelectorAll("button").forEach((button) => (button.ariaDisabled = String(busy)));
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

/** @param {View} view */
function showActions(view) {
  for (const button of actions) {
    const action = button.value;
    button.hidden = !view.actions.includes(action);
    button.replaceChildren(actionName(action, view).toUpperCase(), ...price(view.prices[action]));
  }
  byId("question").hidden = view.phase !== "insurance";
  byId("question").textContent = view.text;
}

/** @param {View} view */
function showResult(view) {
  const { mood, text } = heading(view);
  result.className = mood;
  byId("verdict").textContent = text;
  byId("reasons").replaceChildren(...results(view).map((sentence) => element("li", "", sentence)));
  byId("again").replaceChildren("NEW GAME", ...price(standingBet(view)));
  byId("change-bet").hidden = !hasBets(view);
}

/** @param {View} view */
export function standingBet(view) {
  return Math.max(0, ...view.seats.map((seat) => seat.standingBet));
}

/** @param {number | undefined} amount */
function price(amount) {
  return amount ? [" ", element("small", "", money(amount))] : [];
}

let lastPress = -Infinity;

/**
 * The server can answer between the two halves of a double click, and the second would then play the next decision.
 * @param {HTMLElement} button
 * @param {() => void} pressed
 */
function onPress(button, pressed) {
  button.addEventListener("click", (event) => {
    const echo = event.detail > 1 && event.timeStamp - lastPress < DOUBLE_CLICK;
    if (!echo && button.ariaDisabled !== "true") {
      lastPress = event.timeStamp;
      pressed();
    }
  });
}

/** @param {KeyboardEvent} event */
function pressByKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("#chooser[open]")) {
    return;
  }
  if (event.key === "Enter" && (event.repeat || event.target === bet)) {
    event.preventDefault();
  }
  if (!event.repeat) {
    const buttons = [...dock.querySelectorAll("button")].filter(isShown);
    const key = event.key.toUpperCase();
    const deals = event.target === bet && event.key === "Enter";
    buttons.find((button) => (deals ? button.id === "deal" : button.ariaKeyShortcuts === key))?.click();
  }
}

/** @param {Element} control */
function isShown(control) {
  return control.getClientRects().length > 0;
}
