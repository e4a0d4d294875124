/** Draws a playing card as SVG. The shapes of the suits and of the court cards are defined in index.html. */

import { element } from "./dom.js";
import { cardName } from "./wording.js";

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

/** @param {string | null} card such as "AS", or null for one that is face down */
export function drawCard(card) {
  const drawn = element("div", "card back");
  drawn.setAttribute("role", "img");
  drawn.ariaLabel = cardName(card);
  if (card !== null) {
    const [rank, suit] = card;
    drawn.className = "HD".includes(suit) ? "card red" : "card";
    const corners = bothWaysUp(() => corner(rank, suit));
    drawn.append(svgElement("svg", { viewBox: "0 0 100 140" }, ...centre(rank, suit), ...corners));
  }
  return drawn;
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
  const frame = svgElement("rect", { class: "frame", x: 28, y: 13, width: 44, height: 114, rx: 3 });
  return [frame, ...bothWaysUp(() => svgElement("use", { href: `#court-${rank}` }))];
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function corner(rank, suit) {
  const narrow = rank === "T" ? { textLength: 23, lengthAdjust: "spacingAndGlyphs" } : undefined;
  const rankLabel = svgElement("text", { x: 15, y: 27, ...narrow }, rank === "T" ? "10" : rank);
  return svgElement("g", {}, rankLabel, pip(suit, 15, 42, 0.85));
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale negative for upside down
 */
function pip(suit, x, y, scale) {
  return svgElement("use", { href: `#suit-${suit}`, transform: `translate(${x} ${y}) scale(${scale})` });
}

/** @param {() => SVGElement} draw a part that a card shows both ways up */
function bothWaysUp(draw) {
  return [draw(), svgElement("g", { transform: "rotate(180 50 70)" }, draw())];
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | undefined>} attributes
 * @param {(Node | string)[]} children
 */
function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  made.append(...children);
  return made;
}
