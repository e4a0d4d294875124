import { element } from "./dom.js";
import { cardName } from "./words.js";

const [LEFT, MIDDLE, RIGHT] = [37, 50, 63];
/** @type {(...heights: number[]) => number[][]} */
const sides = (...heights) => heights.flatMap((y) => [[LEFT, y], [RIGHT, y]]);
/** @type {(...heights: number[]) => number[][]} */
const middle = (...heights) => heights.map((y) => [MIDDLE, y]);

/**
 * Where the pips lie on a card of 100 by 140.
 * @type {Record<string, number[][]>}
 */
const PIPS = {
  2: middle(32, 108),
  3: middle(32, 70, 108),
  4: sides(32, 108),
  5: [...sides(32, 108), ...middle(70)],
  6: sides(32, 70, 108),
  7: [...sides(32, 70, 108), ...middle(51)],
  8: [...sides(32, 70, 108), ...middle(51, 89)],
  9: [...sides(28, 56, 84, 112), ...middle(70)],
  T: [...sides(28, 56, 84, 112), ...middle(42, 98)],
};

/** @param {string | null} card such as "AS", or null for one that is face down */
export function drawCard(card) {
  const drawn = element("div", "card back");
  drawn.setAttribute("role", "img");
  drawn.ariaLabel = cardName(card);
  if (card !== null) {
    const [rank, suit] = card;
    drawn.className = "HD".includes(suit) ? "card red" : "card";
    drawn.append(shape("svg", { viewBox: "0 0 100 140" }, ...centre(rank, suit), ...twice(() => corner(rank, suit))));
  }
  return drawn;
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function centre(rank, suit) {
  if (rank === "A") {
    return [pip(suit, MIDDLE, 70, 2.5)];
  }
  if (rank in PIPS) {
    return PIPS[rank].map(([x, y]) => pip(suit, x, y, y > 70 ? -0.92 : 0.92));
  }
  const frame = shape("rect", { class: "frame", x: 28, y: 13, width: 44, height: 114, rx: 3 });
  return [frame, ...twice(() => shape("use", { href: `#court-${rank}` }))];
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function corner(rank, suit) {
  const narrow = rank === "T" ? { textLength: 23, lengthAdjust: "spacingAndGlyphs" } : undefined;
  const index = shape("text", { x: 15, y: 27, ...narrow }, rank === "T" ? "10" : rank);
  return shape("g", {}, index, pip(suit, 15, 42, 0.85));
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale negative for upside down
 */
function pip(suit, x, y, scale) {
  return shape("use", { href: `#suit-${suit}`, transform: `translate(${x} ${y}) scale(${scale})` });
}

/** @param {() => SVGElement} draw a part that a card shows both ways up */
function twice(draw) {
  return [draw(), shape("g", { transform: "rotate(180 50 70)" }, draw())];
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | undefined>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  made.append(...children);
  return made;
}
