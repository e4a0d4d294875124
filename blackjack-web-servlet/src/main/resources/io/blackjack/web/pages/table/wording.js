/**
 * Writes amounts and names of things as the server does, and the few sentences about chips that are the page's own.
 * Those about the game itself (questions, results, events, advice and refusals) come from the server.
 */

/** @import { Score, Seat, View } from "./types.js" */
import { sum } from "./bets.js";
import { hasBets, isInPlay } from "./state.js";

/** The side bets that the server's rules can name. */
export const SIDE_BETS = ["21+3", "perfect-pairs", "lucky-ladies"];

/** @type {Record<string, string | undefined>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** @param {string | null} card such as "AS", or null for one that is face down */
export function cardName(card) {
  return card === null ? "face-down card" : `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`;
}

/** @param {string} name such as "perfect-pairs" */
export function sideBetName(name) {
  return name.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/**
 * Writes 1000 or 7.50.
 * @param {number} amount
 */
export function money(amount) {
  return amount.toFixed(Number.isInteger(amount) ? 0 : 2);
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
  return ["−", "", "+"][Math.sign(amount) + 1] + money(Math.abs(amount));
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

/**
 * Returns the word that the server's sentences have for a tie at this table.
 * @param {View} view
 */
export function tieWord(view) {
  return hasBets(view) ? "push" : "draw";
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
  const lastStakes = sum([...hands.map(({ bet }) => bet), ...sideBets.map(({ stake }) => stake)]);
  return standingBet === 0 && lastStakes > chips
    ? `${player} has ${money(chips)} chips left. Bet less, or buy more.`
    : "";
}

/**
 * Says what a player would lose by leaving, or returns the empty string. Chips count once a round has been dealt.
 * @param {Seat} seat
 * @param {View} view
 */
export function lossWarning(seat, view) {
  const losses = [];
  if (view.round > 0 && seat.chips > 0) {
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
