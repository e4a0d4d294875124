/** Lays out the cards between two views, one event at a time. The server answers only with the table after them. */

/** @import { Answer, Frame, Layout, TableEvent, View } from "./types.js" */

/**
 * Returns a copy of where the cards of a view lie.
 * @param {View} view
 * @returns {Layout}
 */
export function layoutOf(view) {
  return {
    dealer: [...view.dealer.cards, ...Array(view.dealer.hidden).fill(null)],
    hands: new Map(view.seats.map((seat) => [seat.player, seat.hands.map((hand) => [...hand.cards])])),
  };
}

/**
 * @param {View} before
 * @param {Answer} after of the same round or the next
 * @returns {Frame[]}
 */
export function framesOf(before, after) {
  /** @type {Layout} */
  const layout = after.round === before.round ? layoutOf(before) : { dealer: [], hands: new Map() };
  return (after.events ?? []).flatMap((event) => {
    // The simple game shuffles before every round, which would be tiresome to watch.
    if (event.kind === "shuffled" && after.rules !== "simple") {
      return Array(2).fill({ ...structuredClone(layout), moved: null });
    }
    const moved = move(event, layout);
    return moved === null ? [] : [{ ...structuredClone(layout), moved }];
  });
}

/**
 * Moves the cards of a layout as one event says.
 * @param {TableEvent} event
 * @param {Layout} layout
 * @returns {Frame["moved"]} null if none moved
 */
function move({ kind, player, hand, card, action }, { dealer, hands }) {
  if (kind === "hole-card-turned") {
    const index = dealer.indexOf(null);
    dealer[index] = card;
    return { player, hand: 0, card: index, how: "turned" };
  }
  if (kind === "hole-card-dealt" || (kind === "card-dealt" && player === null)) {
    return { player, hand: 0, card: dealer.push(card) - 1, how: "dealt" };
  }
  if (player === null || hand === null || (card === null && action !== "split")) {
    return null;
  }
  const own = hands.get(player) ?? [];
  hands.set(player, own);
  if (card === null) {
    // A split moves the hand's second card into a new hand directly after it.
    own.splice(hand + 1, 0, own[hand].splice(1));
    return { player, hand: hand + 1, card: 0, how: "split" };
  }
  // The first card of a spot begins a new hand.
  return { player, hand, card: (own[hand] ??= []).push(card) - 1, how: "dealt" };
}
