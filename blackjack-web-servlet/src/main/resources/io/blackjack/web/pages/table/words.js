/** @import { Seat, View } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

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

/** @param {{total: number, soft: boolean, blackjack: boolean}} hand */
export function points(hand) {
  return hand.blackjack ? "blackjack" : `${hand.soft ? "soft " : ""}${hand.total}`;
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
  if (action === "insure" && view.evenMoney) {
    return "even money";
  }
  return action === "stand" && view.rules === "simple" ? "hold" : action;
}

/** @param {View} view a finished round */
export function heading(view) {
  const seats = view.seats.filter((seat) => seat.outcome !== null);
  if (seats.length !== 1) {
    return { mood: "draw", text: "The round is over" };
  }
  const [{ outcome, net }] = seats;
  const mood = outcome ?? "draw";
  const size = net ? ` ${money(Math.abs(net))}` : "";
  return { mood, text: { win: "You win", lose: "The dealer wins", draw: "A draw" }[mood] + size };
}

/** @param {View} view a finished round */
export function results(view) {
  return view.seats.flatMap((seat) => seat.hands.map((hand) => hand.text ?? ""));
}

/** @param {View} view the server's sentences, with the cards for a player who cannot see them */
export function narration(view) {
  if (view.phase === "betting") {
    return view.house.description;
  }
  const dealer = recital("The dealer", view.dealer);
  if (view.turn === null) {
    const hands = view.seats.flatMap((seat) => seat.hands.map((hand) => recital(seat.player, hand)));
    return [`${heading(view).text}.`, ...results(view), ...hands, dealer].join(" ");
  }
  const { player, hand } = view.turn;
  const seat = /** @type {Seat} */ (view.seats.find((each) => each.player === player));
  const question = view.text?.replace(/stand\?$/, `${actionName("stand", view)}?`);
  return `${recital(player, seat.hands[hand])} ${dealer} ${question}`;
}

/**
 * @param {string} holder
 * @param {{cards: string[], total: number, soft: boolean, blackjack: boolean}} hand
 */
function recital(holder, hand) {
  return `${holder} has ${hand.cards.map(cardName).join(", ")}: ${points(hand)}.`;
}
