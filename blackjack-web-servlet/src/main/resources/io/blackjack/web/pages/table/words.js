/** @import { Hand, Seat, View } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** @type {Record<string, ((total: number, dealer: number) => string) | undefined>} */
const REASONS = {
  surrender: (total) => `Surrendered on ${total} points.`,
  "player-bust": (total, dealer) => `Bust with ${total} points. The dealer has ${dealer}.`,
  "both-blackjack": () => "Both have a blackjack.",
  "dealer-blackjack": (total) => `The dealer's blackjack beats ${total} points.`,
  "player-blackjack": (_, dealer) => `Blackjack! The dealer has ${dealer} points.`,
  charlie: (total) => `A charlie: enough cards to win, with ${total} points.`,
  "dealer-bust": (total, dealer) => `${total} points, and the dealer is bust with ${dealer}.`,
  "higher-total": (total, dealer) => `${total} points beat the dealer's ${dealer}.`,
  "lower-total": (total, dealer) => `The dealer's ${dealer} points beat ${total}.`,
  "equal-total": (total) => `Both have ${total} points.`,
  void: () => "The round was called off.",
};

/** @param {string | null} card */
export function cardName(card) {
  return card === null ? "face-down card" : `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`;
}

/** @param {number} amount */
export function money(amount) {
  return amount.toLocaleString("en", { minimumFractionDigits: Number.isInteger(amount) ? 0 : 2 });
}

/**
 * @param {number} amount
 * @param {(size: number) => string} write
 */
export function signed(amount, write = money) {
  return (amount > 0 ? "+" : amount < 0 ? "−" : "") + write(Math.abs(amount));
}

/** @param {{total: number, soft: boolean}} hand */
export function points(hand) {
  return `${hand.soft ? "soft " : ""}${hand.total}`;
}

/** @param {View} view */
export function hasBets(view) {
  return view.house.maxBet > 0;
}

/**
 * @param {string} action
 * @param {View} view
 */
export function actionName(action, view) {
  return action === "stand" && view.rules === "simple" ? "hold" : action;
}

/** @param {View} view a finished round */
export function verdict(view) {
  const seats = view.seats.filter((seat) => seat.hands.length > 0);
  if (seats.length !== 1) {
    return { mood: "draw", text: "The round is over" };
  }
  const [{ hands, net }] = seats;
  if (net) {
    return net > 0
      ? { mood: "win", text: `You win ${money(net)}` }
      : { mood: "lose", text: `The dealer wins ${money(-net)}` };
  }
  const [{ outcome }] = hands;
  if (hasBets(view) ? outcome !== "draw" : hands.some((hand) => hand.outcome !== outcome)) {
    return { mood: "draw", text: hasBets(view) ? "You break even" : "The round is over" };
  }
  const mood = outcome ?? "draw";
  return { mood, text: { win: "You win", lose: "The dealer wins", draw: "A draw" }[mood] };
}

/** @param {View} view a finished round */
export function reasons(view) {
  return view.seats.flatMap((seat) => [
    ...seat.hands.map((hand, index) => whose(view, seat, index) + reason(hand, view)),
    ...(seat.insurance > 0 ? [`${whose(view, seat)}Insured for ${money(seat.insurance)}.`] : []),
  ]);
}

/** @param {View} view all that a player who cannot see the table needs to hear */
export function narration(view) {
  if (view.phase === "betting") {
    return view.house.description;
  }
  const dealer = `The dealer has ${recital(view.dealer)}`;
  if (view.turn === null) {
    const hands = view.seats.flatMap((seat) => seat.hands.map((hand) => `${seat.player} has ${recital(hand)}`));
    return [`${verdict(view).text}.`, ...reasons(view), ...hands, dealer].join(" ");
  }
  const { player, hand } = view.turn;
  const seat = /** @type {Seat} */ (view.seats.find((each) => each.player === player));
  const choices = view.actions.map((action) => actionName(action, view)).join(" or ");
  return `${whose(view, seat, hand)}You have ${recital(seat.hands[hand])} ${dealer} Choose ${choices}.`;
}

/** @param {{cards: string[], total: number, soft: boolean}} hand */
function recital(hand) {
  return `${hand.cards.map(cardName).join(", ")}: ${points(hand)}.`;
}

/**
 * @param {Hand} hand
 * @param {View} view
 */
function reason(hand, view) {
  return REASONS[hand.reason ?? ""]?.(hand.total, view.dealer.total) ?? `${hand.total} points.`;
}

/**
 * Names a seat or a hand only where there is more than one.
 * @param {View} view
 * @param {Seat} seat
 * @param {number} [hand]
 */
function whose(view, seat, hand) {
  const player = view.seats.length > 1 ? `${seat.player}: ` : "";
  return player + (hand !== undefined && seat.hands.length > 1 ? `Hand ${hand + 1}: ` : "");
}
