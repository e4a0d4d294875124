/** @import { Game } from "./core.js" */

// One file holds every picture, so no request betrays a card and none is late to appear.
const drawn = await (await fetch("pictures.svg")).text();
const pictures = new DOMParser().parseFromString(drawn, "image/svg+xml").documentElement.children;

/**
 * Lays out a button for each card. The arrow keys move among them.
 * @param {HTMLElement} board
 * @param {number} count
 * @param {number} columns
 * @param {(position: number, isSecondClick: boolean) => void} turn
 */
export function layOut(board, count, columns, turn) {
  /** @type {Record<string, number | undefined>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const cards = Array.from({ length: count }, () => document.createElement("button"));
  cards.forEach((card, position) => {
    card.onclick = (event) => turn(position, event.detail > 1);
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
    card.className = number === 0 ? "down" : matched ? "up matched" : game.showsMiss() ? "up missed" : "up";
    const face = number === 0 ? "face down" : describe(number);
    card.ariaLabel = `Card ${position + 1}: ${face}${matched ? ", matched" : ""}`;
    card.ariaDisabled = String(number !== 0 && (matched || !game.showsMiss()));
    if (number === 0) {
      card.replaceChildren();
    } else if (!card.hasChildNodes()) {
      const label = document.createElement("span");
      label.textContent = String(number);
      card.append(label, pictures[number - 1].cloneNode(true));
    }
  });
}

/** @param {number} number */
export function describe(number) {
  return `${number}, ${pictures[number - 1].ariaLabel}`;
}
