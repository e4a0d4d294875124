/**
 * Runs the controls below the table, with their keys. They are five panels, of which one is shown at a time: the
 * start, the bets (which bets.js fills), the actions, waiting for another player, and the result.
 */

/** @import { View } from "./types.js" */
import { isOwn, ownSeats, table } from "./current-table.js";
import { byId, element, fill, isShown, onPress } from "./dom.js";
import { repeatedStake } from "./drafts.js";
import { brokeSeats, buyLabel } from "./seats.js";
import { stored } from "./storage.js";
import { hasBets, isolateNames, money, resultHeading, resultSentences } from "./wording.js";

/** How long a player may take before the others are offered the button that times them out. */
const IDLE_MS = 30_000;
/** When another browser's move changes the hand in play, a click within this time was aimed at the hand before. */
const REACTION_MS = 600;
/** No decision has this id, so a move that is sent for it is never made. */
const NO_TURN = -1;

const controls = byId("controls");
const resultPanel = /** @type {HTMLDialogElement} */ (byId("result"));
const actionButtons = /** @type {HTMLButtonElement[]} */ ([...controls.querySelectorAll("#playing [value]")]);

/** The decision on the screen, a key for the hand that it is about, and the time from which clicks count for it. */
let shownTurn = { id: NO_TURN, handKey: "", clicksCountFrom: 0 };
let idleTimer = 0;

/**
 * @param {object} on
 * @param {() => void} on.newGame starts a round with the last bets
 * @param {() => void} on.deal starts a round with the bets in the panel
 * @param {() => void} on.dealNow starts a round without those who have not bet
 * @param {(action: string, turnId: number) => void} on.action
 * @param {(turnId: number) => void} on.timeout
 * @param {() => void} on.moveOn leaves the result, and stakes nothing
 * @param {() => void} on.comeBack
 * @param {() => void} on.buy
 * @param {() => void} on.hint
 */
export function wireControls(on) {
  onPress(byId("new-game"), on.newGame);
  onPress(byId("again"), on.newGame);
  onPress(byId("deal"), on.deal);
  onPress(byId("deal-now"), on.dealNow);
  onPress(byId("change-bet"), on.moveOn);
  onPress(byId("continue"), on.moveOn);
  onPress(byId("come-back"), on.comeBack);
  onPress(byId("buy-now"), on.buy);
  onPress(byId("hint"), on.hint);
  onPress(byId("time-out"), () => on.timeout(shownTurn.id));
  for (const button of actionButtons) {
    onPress(button, () => {
      const isTooSoon = performance.now() < shownTurn.clicksCountFrom;
      on.action(button.value, isTooSoon ? NO_TURN : shownTurn.id);
    });
  }
  addEventListener("keydown", pressByKey);
}

/**
 * Shows the one panel that fits.
 * @param {View | null} view
 * @param {boolean} isBetting whether it is time for this browser to bet
 * @param {boolean} byOtherPlayer whether the view comes from a move made at another browser
 */
export function showControls(view, isBetting, byOtherPlayer) {
  const isSeated = view === null || ownSeats(view).length > 0;
  const isOwnTurn = isOwn(view?.turn?.player);
  const isBeforeFirstDeal = view === null || view.phase === "betting";
  noteTurn(view, byOtherPlayer && isShown(byId("playing")));
  byId("start").hidden = !isSeated || isBetting || !isBeforeFirstDeal;
  byId("simple-rules").hidden = stored.rules !== "simple";
  byId("betting").hidden = !isBetting;
  byId("playing").hidden = !isOwnTurn;
  byId("waiting").hidden = isSeated && (!view?.turn || isOwnTurn);
  byId("sit-down").hidden = isSeated;
  resultPanel.open = view?.phase === "finished" && isSeated && !isBetting;
  if (view !== null) {
    showWaiting(view);
    showActions(view);
    showResult(view);
  }
}

/** Hides the panels from which a round is started, while its cards are dealt. */
export function hideStartControls() {
  resultPanel.open = false;
  byId("start").hidden = true;
  byId("betting").hidden = true;
}

/** @param {boolean} busy whether the buttons are locked, because a task is running */
export function setBusy(busy) {
  byId("felt").ariaBusy = String(busy);
  // Setting `disabled` instead would drop the keyboard's focus after every move.
  controls.querySelectorAll("button:not(#bettors *)").forEach((button) => (button.ariaDisabled = String(busy)));
}

/** Gives the focus to the main button, if the control that had it is gone. */
export function keepFocus() {
  const focused = document.activeElement;
  if (focused === null || focused === document.body || !isShown(focused)) {
    const mainButtons = /** @type {HTMLElement[]} */ ([...controls.querySelectorAll(".main")]);
    mainButtons.find(isShown)?.focus({ preventScroll: true });
  }
}

/** @param {string | null} action the one to mark as the hint's choice, or null for none */
export function highlightAction(action) {
  actionButtons.forEach((button) => button.classList.toggle("suggested", button.value === action));
}

/**
 * Notes a new decision, and starts the time after which its player can be timed out.
 * @param {View | null} view
 * @param {boolean} mayBeAboutToClick whether it changed without warning while the action buttons were showing
 */
function noteTurn(view, mayBeAboutToClick) {
  const id = view?.turn?.id ?? NO_TURN;
  if (id === shownTurn.id) {
    return;
  }
  const handKey = `${view?.phase} ${view?.turn?.hand} ${view?.turn?.player}`;
  const needsDelay = mayBeAboutToClick && handKey !== shownTurn.handKey;
  shownTurn = { id, handKey, clicksCountFrom: needsDelay ? performance.now() + REACTION_MS : 0 };
  byId("time-out").hidden = true;
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => (byId("time-out").hidden = id === NO_TURN), IDLE_MS);
}

/** @param {View} view */
function showWaiting(view) {
  const whoseTurn = view.turn ? `It is ${view.turn.player}'s turn.` : "You are watching.";
  fill(byId("whose-turn"), ...isolateNames(whoseTurn, view));
  fill(byId("time-out"), ...isolateNames(`Time out ${view.turn?.player}`, view));
  fill(byId("buy-now"), buyLabel(view));
  byId("buy-now").hidden = brokeSeats(view).length === 0;
  byId("come-back").hidden = !ownSeats(view).some((seat) => seat.away);
}

/** @param {View} view */
function showActions(view) {
  for (const button of actionButtons) {
    const action = button.value;
    button.hidden = !view.actions.includes(action);
    fill(button, (view.labels[action] ?? action).toUpperCase(), ...smallTag(priceText(action, view)));
  }
  const seat = view.seats.find(({ player }) => player === view.turn?.player);
  const isRescue = seat?.hands[view.turn?.hand ?? 0].doubled;
  const needsQuestion = view.phase === "insurance" || isRescue;
  byId("question").hidden = !needsQuestion && view.seats.length < 2;
  byId("playing").className = view.phase;
  const question = needsQuestion ? (view.question ?? "") : `Your turn, ${view.turn?.player}.`;
  fill(byId("question"), ...isolateNames(question, view));
}

/**
 * A double or a split that stakes no chips at a table with bets is paid for by the house.
 * @param {string} action
 * @param {View} view
 */
function priceText(action, view) {
  const price = view.prices[action];
  if (price > 0) {
    return money(price);
  }
  return hasBets(view) && (action === "double" || action === "split") ? "free" : "";
}

/** @param {View} view */
function showResult(view) {
  const { outcome, text } = resultHeading(view);
  const stakes = ownSeats(view).filter((seat) => !seat.away).map(repeatedStake);
  const stake = stakes.includes(0) ? 0 : stakes.reduce((sum, each) => sum + each, 0);
  const hasNextRoundBegun = view.round !== table?.view.round;
  resultPanel.className = outcome;
  byId("verdict").textContent = text;
  const reasons = resultSentences(view).map((sentence) => element("li", "", ...isolateNames(sentence, view)));
  fill(byId("reasons"), ...reasons);
  fill(byId("again"), "NEW GAME", ...smallTag(stake > 0 ? money(stake) : ""));
  fill(byId("continue"), "CONTINUE", ...smallTag(isOwn(table?.view.turn?.player) ? "your turn" : "next round dealt"));
  byId("again").hidden = hasNextRoundBegun;
  byId("continue").hidden = !hasNextRoundBegun;
  byId("change-bet").hidden = hasNextRoundBegun || !hasBets(view);
}

/** @param {string} text */
function smallTag(text) {
  return text ? [" ", element("small", "", text)] : [];
}

/**
 * Presses the visible button that has the key as its shortcut. Enter in a bet's field presses the deal button.
 * @param {KeyboardEvent} event
 */
function pressByKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog:modal")) {
    return;
  }
  const isInBetField = event.target instanceof HTMLInputElement && event.target.type === "number";
  // An Enter that is held down would otherwise press one focused button after another.
  if (event.key === "Enter" && (event.repeat || isInBetField)) {
    event.preventDefault();
  }
  if (!event.repeat) {
    const buttons = [...controls.querySelectorAll("button")].filter(isShown);
    const key = event.key.toUpperCase();
    const meansDeal = isInBetField && event.key === "Enter";
    buttons.find((button) => (meansDeal ? button.id === "deal" : button.ariaKeyShortcuts === key))?.click();
  }
}
