/** @import { Seat, View } from "./types.js" */
import { element } from "./dom.js";
import { isOwn, ownSeats } from "./table.js";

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
  const seats = ownSeats(view).filter((seat) => seat.outcome !== null);
  if (seats.length !== 1) {
    return { mood: "draw", text: "The round is over" };
  }
  const [{ outcome, net }] = seats;
  const mood = outcome ?? "draw";
  const size = net ? ` ${money(Math.abs(net))}` : "";
  return { mood, text: { win: "You win", lose: "The dealer wins", draw: "A draw" }[mood] + size };
}

/** @param {View} view a finished round, of which this browser's players come first */
export function results(view) {
  const told = (/** @type {Seat} */ seat) => seat.hands.map((hand) => hand.text ?? "");
  const own = ownSeats(view).flatMap((seat) => [...told(seat), shortage(seat, view)]);
  return [...own, ...view.seats.filter((seat) => !isOwn(seat.player)).flatMap(told)].filter(Boolean);
}

/**
 * What to do, for a player whose chips do not reach; otherwise nothing.
 * @param {Seat} seat
 * @param {View} view
 */
export function shortage({ player, chips, standingBet, hands }, view) {
  if (hasBets(view) && chips < view.house.minBet) {
    return `${player} is out of chips. Buy more to play on.`;
  }
  const isShort = hasBets(view) && standingBet === 0 && hands.some((hand) => hand.bet > chips);
  return isShort ? `${player} has ${money(chips)} chips left. Bet less, or buy more.` : "";
}

/**
 * What some players would leave behind; nothing if they have neither chips nor an open hand.
 * @param {Seat[]} seats
 * @param {View} view
 */
export function holdings(seats, view) {
  const chips = hasBets(view) ? seats.reduce((sum, seat) => sum + seat.chips, 0) : 0;
  const inPlay = view.turn !== null && seats.some((seat) => seat.hands.length > 0);
  const held = [...(chips > 0 ? [`${money(chips)} chips`] : []), ...(inPlay ? ["a hand in play"] : [])];
  return held.length === 0 ? "" : `You would lose ${list(held)}.`;
}

/** @param {string[]} items */
export function list(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * Sets the names in a sentence apart, so that one written from the right does not turn its neighbours round.
 * @param {string} sentence
 * @param {View | undefined} view
 */
export function withNames(sentence, view) {
  const names = (view?.seats ?? []).map((seat) => seat.player).sort((one, other) => other.length - one.length);
  const patterns = names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const parts = names.length === 0 ? [sentence] : sentence.split(new RegExp(`(${patterns.join("|")})`));
  return parts.map((part, index) => (index % 2 === 0 ? part : element("bdi", "", part)));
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
