/** Draws a playing card as SVG. The shapes of the suits and of the court cards are defined in index.html. */

/** @import { Markup } from "../types.js" */
import { cardName } from "../wording.js";
import { h } from "./markup.js";

// Positions are on a card that is 100 wide and 140 high.
const [LEFT, MIDDLE, RIGHT] = [37, 50, 63];
const HALF_HEIGHT = 70;
const PIP_SCALE = 0.92;
const ACE_SCALE = 2.5;

/** @type {(...heights: number[]) => number[][]} */
const leftAndRight = (...heights) => heights.flatMap((y) => [[LEFT, y], [RIGHT, y]]);
/** @type {(...heights: number[]) => number[][]} */
const inTheMiddle = (...heights) => heights.map((y) => [MIDDLE, y]);

/**
 * The x and y of each pip, which is a suit symbol in the body of a card, by rank.
 * @type {Record<string, number[][]>}
 */
const PIPS = {
  2: inTheMiddle(32, 108),
  3: inTheMiddle(32, 70, 108),
  4: leftAndRight(32, 108),
  5: [...leftAndRight(32, 108), ...inTheMiddle(70)],
  6: leftAndRight(32, 70, 108),
  7: [...leftAndRight(32, 70, 108), ...inTheMiddle(51)],
  8: [...leftAndRight(32, 70, 108), ...inTheMiddle(51, 89)],
  9: [...leftAndRight(28, 56, 84, 112), ...inTheMiddle(70)],
  T: [...leftAndRight(28, 56, 84, 112), ...inTheMiddle(42, 98)],
};

/**
 * @param {string | null} card such as "AS", or null for one that is face down
 * @param {string} motion the class of its animation, or the empty string
 */
export function drawCard(card, motion) {
  const props = { role: "img", "aria-label": cardName(card) };
  if (card === null) {
    return h("div", { ...props, class: `card back ${motion}` });
  }
  const [rank, suit] = card;
  const face = h("svg", { viewBox: "0 0 100 140" }, centre(rank, suit), bothWaysUp(corner(rank, suit)));
  return h("div", { ...props, class: `card ${"HD".includes(suit) ? "red" : "black"} ${motion}` }, face);
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function centre(rank, suit) {
  if (rank === "A") {
    return [pip(suit, MIDDLE, HALF_HEIGHT, ACE_SCALE)];
  }
  if (rank in PIPS) {
    return PIPS[rank].map(([x, y]) => pip(suit, x, y, y > HALF_HEIGHT ? -PIP_SCALE : PIP_SCALE));
  }
  const frame = h("rect", { class: "frame", x: 28, y: 13, width: 44, height: 114, rx: 3 });
  return [frame, ...bothWaysUp(h("use", { href: `#court-${rank}` }))];
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function corner(rank, suit) {
  const narrow = rank === "T" ? { textLength: 23, lengthAdjust: "spacingAndGlyphs" } : undefined;
  const rankLabel = h("text", { x: 15, y: 27, ...narrow }, rank === "T" ? "10" : rank);
  return h("g", {}, rankLabel, pip(suit, 15, 42, 0.85));
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale negative for upside down
 */
function pip(suit, x, y, scale) {
  return h("use", { href: `#suit-${suit}`, transform: `translate(${x} ${y}) scale(${scale})` });
}

/** @param {Markup} part what a card shows both ways up */
function bothWaysUp(part) {
  return [part, h("g", { transform: "rotate(180 50 70)" }, part)];
}
