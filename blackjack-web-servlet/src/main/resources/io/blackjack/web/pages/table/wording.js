/**
 * Formats amounts and cards, and writes the sentences that depend on which seats this browser plays. The sentences
 * about the game itself (questions, results, advice and refusals) come from the server, and are shown unchanged.
 */

/** @import { Hand, Outcome, Score, Seat, View } from "./types.js" */
import { otherSeats, ownSeats } from "./current-table.js";
import { element } from "./dom.js";

/** @type {Record<string, string | undefined>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const HEADINGS = { win: "You win", lose: "The dealer wins", draw: "A draw" };
const SPECIAL_IN_REGEXP = /[$()*+.?[\\\]^{|}]/g;

/** @param {string | null} card such as "AS", or null for one that is face down */
export function cardName(card) {
  if (card === null) {
    return "face-down card";
  }
  const [rank, suit] = card;
  return `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
}

/** @param {number} amount */
export function money(amount) {
  return amount.toLocaleString("en", { minimumFractionDigits: Number.isInteger(amount) ? 0 : 2 });
}

/**
 * Writes the bets on a seat's spots, such as "25" or "10+25".
 * @param {number[]} amounts
 */
export function betsText(amounts) {
  return amounts.map(money).join("+");
}

/**
 * Writes a number with a plus or a true minus sign, and zero with neither.
 * @param {number} amount
 */
export function signed(amount) {
  if (amount === 0) {
    return money(0);
  }
  return (amount > 0 ? "+" : "−") + money(Math.abs(amount));
}

/**
 * @param {Score} score
 * @param {View} view
 */
export function totalText({ total, soft, blackjack }, view) {
  if (blackjack) {
    return view.house.blackjackName;
  }
  return soft ? `soft ${total}` : String(total);
}

/** @param {View} view */
export function hasBets(view) {
  return view.house.maxBet > 0;
}

/**
 * Says whether a seat has a hand in a round that is not finished.
 * @param {Seat} seat
 * @param {View} view
 */
export function isInPlay(seat, view) {
  return view.turn !== null && seat.hands.length > 0;
}

/**
 * Returns the heading of a finished round. It tells an outcome only if exactly one of this browser's players took part.
 * @param {View} view
 * @returns {{outcome: Outcome, text: string}}
 */
export function resultHeading(view) {
  const seats = ownSeats(view).filter((seat) => seat.outcome !== null);
  if (seats.length !== 1) {
    return { outcome: "draw", text: "The round is over" };
  }
  const [seat] = seats;
  const outcome = seat.outcome ?? "draw";
  const amount = seat.net ? ` ${money(Math.abs(seat.net))}` : "";
  return { outcome, text: HEADINGS[outcome] + amount };
}

/**
 * Returns the server's sentence for each hand of a finished round, with this browser's players first.
 * @param {View} view
 */
export function resultSentences(view) {
  const handResults = (/** @type {Seat} */ seat) => seat.hands.map((hand) => hand.text ?? "");
  const own = ownSeats(view).flatMap((seat) => [...handResults(seat), shortOfChipsText(seat, view)]);
  const others = otherSeats(view).flatMap(handResults);
  return [...own, ...others].filter(Boolean);
}

/**
 * Tells a player who cannot pay for another round what to do. For any other player it returns the empty string.
 * @param {Seat} seat
 * @param {View} view
 */
export function shortOfChipsText({ player, chips, standingBet, hands, sideBets }, view) {
  if (!hasBets(view)) {
    return "";
  }
  if (chips === 0) {
    return `${player} is out of chips. Buy more to play on.`;
  }
  if (chips < view.house.minBet) {
    const smallest = money(view.house.minBet);
    return `${player} has ${money(chips)} chips, and the smallest bet is ${smallest}. Buy more to play on.`;
  }
  const lastStakes = sideBets.reduce((sum, { stake }) => sum + stake, largestStakesOfSpots(hands));
  const cannotRepeatBet = standingBet === 0 && lastStakes > chips;
  return cannotRepeatBet ? `${player} has ${money(chips)} chips left. Bet less, or buy more.` : "";
}

/**
 * Adds up the largest paid stake of each spot.
 * @param {Hand[]} hands
 */
function largestStakesOfSpots(hands) {
  /** @type {Map<number, number>} */
  const largest = new Map();
  hands.forEach(({ spot, bet }) => largest.set(spot, Math.max(bet, largest.get(spot) ?? 0)));
  return [...largest.values()].reduce((sum, stake) => sum + stake, 0);
}

/**
 * Says what a player would lose by leaving, or returns the empty string. Chips count once a round has been dealt.
 * @param {Seat} seat
 * @param {View} view
 */
export function lossWarning(seat, view) {
  const losses = [];
  if (hasBets(view) && view.round > 0 && seat.chips > 0) {
    losses.push(`${money(seat.chips)} chips`);
  }
  if (isInPlay(seat, view)) {
    losses.push("a hand in play");
  }
  return losses.length === 0 ? "" : `${seat.player} would lose ${listWithAnd(losses)}.`;
}

/** @param {string[]} items */
export function listWithAnd(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * Wraps each player's name in a sentence in <bdi>, so that a right-to-left name does not reorder the words around it.
 * @param {string} sentence
 * @param {View | undefined} view
 * @returns {(Node | string)[]} the same words, as children for an element
 */
export function isolateNames(sentence, view) {
  const names = (view?.seats ?? []).map((seat) => seat.player);
  if (names.length === 0) {
    return [sentence];
  }
  // The longest name is tried first, so that "Bob" is not taken for "Bo".
  names.sort((one, other) => other.length - one.length);
  const anyName = names.map((name) => name.replace(SPECIAL_IN_REGEXP, "\\$&")).join("|");
  // Splitting at a captured group leaves the names at the odd indexes.
  const parts = sentence.split(new RegExp(`(${anyName})`));
  return parts.map((part, index) => (index % 2 === 0 ? part : element("bdi", "", part)));
}

/**
 * Returns what a screen reader announces: the server's sentences, and the cards for a player who cannot see them.
 * @param {View} view
 */
export function screenReaderText(view) {
  if (view.phase === "betting") {
    return view.house.description;
  }
  const showsCards = view.dealer.cards.length > 0;
  const dealer = showsCards ? describeHand("The dealer", view.dealer, view) : "The dealer's cards lie face down.";
  if (view.turn === null) {
    const hands = view.seats.flatMap((seat) => seat.hands.map((hand) => describeHand(seat.player, hand, view)));
    return [`${resultHeading(view).text}.`, ...resultSentences(view), ...hands, dealer].join(" ");
  }
  const { player, hand } = view.turn;
  const seat = /** @type {Seat} */ (view.seats.find((each) => each.player === player));
  return `${describeHand(player, seat.hands[hand], view)} ${dealer} ${view.question}`;
}

/**
 * @param {string} holder
 * @param {Score & {cards: string[]}} hand
 * @param {View} view
 */
function describeHand(holder, hand, view) {
  return `${holder} has ${hand.cards.map(cardName).join(", ")}: ${totalText(hand, view)}.`;
}
