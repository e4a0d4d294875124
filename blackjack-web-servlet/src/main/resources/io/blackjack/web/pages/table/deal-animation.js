/**
 * Animates a move. The server answers with the table as it is after the move, so the cards in between are laid out
 * here, one event at a time.
 */

/** @import { Layout, TableEvent, View } from "./types.js" */
import { findCard, fitCards, layoutOf, showCards } from "./display.js";
import { byId, pause } from "./dom.js";

/** The time between cards, which is a little longer than a card's animation in display.css. */
const STEP_MS = 330;
const LAST_CARD = -1;

/**
 * Plays out what a move caused, card by card.
 * @param {View} before
 * @param {View} after
 * @param {TableEvent[]} events
 */
export async function animateDeal(before, after, events) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden) {
    return;
  }
  /** @type {Layout} */
  const layout = after.round === before.round ? layoutOf(before) : { dealer: [], hands: new Map() };
  const undecided = withoutResult(after, before);
  for (const event of events) {
    // The simple game shuffles before every round, which would be tiresome to watch.
    if (event.kind === "shuffled" && after.rules !== "simple") {
      showCards(layout, undecided);
      byId("felt").classList.add("shuffling");
      await pause(2 * STEP_MS);
    } else if (applyToLayout(event, layout)) {
      showCards(layout, undecided);
      fitCards();
      animateCard(event, layout);
      await pause(STEP_MS);
    }
  }
}

/**
 * Moves the cards of the layout as one event says.
 * @param {TableEvent} event
 * @param {Layout} layout
 * @returns {boolean} whether a card moved
 */
function applyToLayout({ kind, player, hand, card, action }, layout) {
  if (kind === "hole-card-turned") {
    layout.dealer[layout.dealer.indexOf(null)] = card;
  } else if (kind === "hole-card-dealt" || (kind === "card-dealt" && player === null)) {
    layout.dealer.push(card);
  } else if (player !== null && hand !== null && (card !== null || action === "split")) {
    const hands = layout.hands.get(player) ?? [[]];
    layout.hands.set(player, hands);
    if (card === null) {
      // A split moves the hand's second card into a new hand directly after it.
      const secondCard = hands[hand].splice(1);
      hands.splice(hand + 1, 0, secondCard);
    } else {
      // The first card of a later spot begins a new hand.
      (hands[hand] ??= []).push(card);
    }
  } else {
    return false;
  }
  return true;
}

/**
 * @param {TableEvent} event
 * @param {Layout} layout with the event applied
 */
function animateCard({ kind, player, hand }, layout) {
  if (kind === "hole-card-turned") {
    const lastFaceUp = layout.dealer.filter((card) => card !== null).length - 1;
    findCard(null, 0, lastFaceUp)?.classList.add("turned");
  } else if (kind !== "action-taken") {
    findCard(player, hand ?? 0, LAST_CARD)?.classList.add("dealt");
  }
}

/**
 * Returns the later view without its outcomes and with the earlier chips, so that neither gives the result away early.
 * @param {View} after
 * @param {View} before
 * @returns {View}
 */
function withoutResult(after, before) {
  const seats = after.seats.map((seat) => ({
    ...seat,
    chips: before.seats.find((earlier) => earlier.player === seat.player)?.chips ?? seat.chips,
    hands: seat.hands.map((hand) => ({ ...hand, outcome: null })),
    sideBets: seat.sideBets.map((side) => ({ ...side, net: null })),
  }));
  return { ...after, turn: null, seats };
}
