/** Draws the cards of Concentration, each as a button. */

/** @import { Game } from "./core.js" */

/** What the game gives as the number of a card that is face down. */
export const FACE_DOWN = 0;

// One file holds every picture, so no request betrays a card and none is late to appear.
const picturesText = await (await fetch("pictures.svg")).text();
const pictures = new DOMParser().parseFromString(picturesText, "image/svg+xml").documentElement.children;

/** Whether the latest touch has had several fingers on the screen at once. A browser makes no click of such taps. */
let fingersOverlap = false;
/**
 * The cards that those fingers have turned.
 * @type {Set<number>}
 */
const touched = new Set();
addEventListener("pointerdown", (event) => {
  fingersOverlap = !event.isPrimary;
  if (event.isPrimary) {
    touched.clear();
  }
});

/**
 * Lays out a button for each card. The arrow keys move among them.
 * @param {HTMLElement} board
 * @param {number} count
 * @param {number} columns
 * @param {(position: number, mayBeRepeat: boolean) => void} turn
 */
export function layOut(board, count, columns, turn) {
  /** @type {Record<string, number | undefined>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const cards = Array.from({ length: count }, () => document.createElement("button"));
  cards.forEach((card, position) => {
    card.onclick = (event) => turn(position, event.detail > 1 || (fingersOverlap && event.detail > 0));
    // A pinch or a scroll ends in `pointercancel`, so it turns no card.
    card.onpointerup = () => {
      if (fingersOverlap) {
        turn(position, touched.has(position));
        touched.add(position);
      }
    };
    card.onkeydown = (event) => {
      const step = steps[event.key];
      if (step !== undefined && !event.altKey && !event.metaKey) {
        event.preventDefault();
        cards[position + step]?.focus();
      }
    };
  });
  board.style.setProperty("--columns", String(columns));
  board.style.setProperty("--rows", String(count / columns));
  board.replaceChildren(...cards);
}

/**
 * Makes each card show what the game shows. A face-down card's button is empty.
 * @param {HTMLElement} board
 * @param {Game} game
 */
export function paint(board, game) {
  board.querySelectorAll("button").forEach((card, position) => {
    const number = game.number(position);
    const matched = game.isMatched(position);
    card.className = classOf(game, position);
    const face = number === FACE_DOWN ? "face down" : describe(number);
    card.ariaLabel = `Card ${position + 1}: ${face}${matched ? ", matched" : ""}`;
    card.ariaDisabled = String(number !== FACE_DOWN && (matched || !game.showsMiss()));
    if (number === FACE_DOWN) {
      card.replaceChildren();
    } else if (!card.hasChildNodes()) {
      const label = document.createElement("span");
      label.textContent = String(number);
      card.append(label, pictures[number - 1].cloneNode(true));
    }
  });
}

/**
 * @param {Game} game
 * @param {number} position
 */
function classOf(game, position) {
  if (game.number(position) === FACE_DOWN) {
    return "down";
  }
  if (game.isMatched(position)) {
    return "up matched";
  }
  return game.showsMiss() ? "up missed" : "up";
}

/** @param {number} number */
export function describe(number) {
  return `${number}, ${pictures[number - 1].ariaLabel}`;
}
