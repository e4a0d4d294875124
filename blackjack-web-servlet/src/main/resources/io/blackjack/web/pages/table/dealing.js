/** @import { Layout, TableEvent, View } from "./types.js" */
import { byId, pause } from "./dom.js";
import { findCard, layoutOf, showCards } from "./felt.js";

/** A little longer than a card's animation in felt.css. */
const BEAT = 330;

/**
 * Plays out what a move caused, card by card.
 * @param {View} before
 * @param {View} after
 * @param {TableEvent[]} events
 */
export async function deal(before, after, events) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden) {
    return;
  }
  /** @type {Layout} */
  const layout = after.round === before.round ? layoutOf(before) : { dealer: [], hands: new Map() };
  const unsettled = withoutResult(after, before);
  for (const event of events) {
    if (event.kind === "shuffled" && after.rules !== "simple") {
      showCards(layout, unsettled);
      byId("felt").classList.add("shuffling");
      await pause(2 * BEAT);
    } else if (apply(event, layout)) {
      showCards(layout, unsettled);
      animate(event);
      await pause(BEAT);
    }
  }
}

/**
 * @param {TableEvent} event
 * @param {Layout} layout
 * @returns {boolean} whether a card moved
 */
function apply({ kind, player, hand, card, action }, layout) {
  if (kind === "hole-card-turned") {
    layout.dealer[1] = card;
  } else if (kind === "hole-card-dealt" || (kind === "card-dealt" && player === null)) {
    layout.dealer.push(card);
  } else if (player !== null && hand !== null && (card !== null || action === "split")) {
    const piles = layout.hands.get(player) ?? [[]];
    layout.hands.set(player, piles);
    if (card === null) {
      piles.splice(hand + 1, 0, piles[hand].splice(1));
    } else {
      piles[hand].push(card);
    }
  } else {
    return false;
  }
  return true;
}

/** @param {TableEvent} event */
function animate({ kind, player, hand }) {
  if (kind === "hole-card-turned") {
    findCard(null, 0, 1)?.classList.add("turned");
  } else if (kind !== "action-taken") {
    findCard(player, hand ?? 0, -1)?.classList.add("dealt");
  }
}

/**
 * Keeps the outcomes and the chips from telling the end before the cards do.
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
