import { describe, layOut, paint } from "./cards.js";
import { deal } from "./core.js";

/**
 * Enough to play a game again up to where it was, so that it outlasts a reload.
 * @typedef {{pairs: number, seed: number, turns: number[]}} Progress
 */

const KEY = "concentration";
const BEST = "concentration best";
const MISS_IN_VIEW_MS = 1100;
const USUAL_PAIRS = 8;
/** The numbers of pairs that fill a rectangle on a phone, and the columns of each. */
const COLUMNS = new Map([[2, 2], [3, 3], [6, 3], [8, 4], [10, 4], [12, 4], [15, 5], [18, 6], [24, 6], [32, 8]]);

const board = byId("board");
const message = byId("message");
const size = /** @type {HTMLSelectElement} */ (byId("size"));

/** @type {Progress} */
let progress;
/** @type {import("./core.js").Game} */
let game;
let missTimer = 0;

size.append(...[...COLUMNS.keys()].map((pairs) => new Option(`${pairs} pairs`, String(pairs))));
size.onchange = byId("new-game").onclick = () => {
  if (progress.turns.length === 0 || game.isWon() || confirm("Give up this game and start a new one?")) {
    play(fresh(Number(size.value)));
  }
  size.value = String(progress.pairs);
};
try {
  play(JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? fresh(USUAL_PAIRS));
} catch {
  play(fresh(USUAL_PAIRS));
}

/** @param {number} pairs */
function fresh(pairs) {
  return { pairs, seed: crypto.getRandomValues(new Int32Array(1))[0], turns: [] };
}

/** @param {Progress} from */
function play(from) {
  const columns = COLUMNS.get(from.pairs);
  if (columns === undefined) {
    throw new RangeError(`No board has ${from.pairs} pairs.`);
  }
  progress = from;
  game = from.turns.reduce((soFar, position) => soFar.turnBack().turn(position), deal(from.pairs, from.seed));
  game = game.turnBack();
  size.value = String(from.pairs);
  layOut(board, game.size(), columns, turn);
  show("Turn two cards to find a pair.");
}

/**
 * @param {number} position
 * @param {boolean} isSecondClick of a double click, which must not turn a miss back before it is seen
 */
function turn(position, isSecondClick) {
  const isRepeat = isSecondClick && position === progress.turns.at(-1);
  if (game.turnBack().number(position) === 0 && !isRepeat) {
    game = game.turnBack().turn(position);
    progress.turns.push(position);
    const verdict = game.isMatched(position) ? "A pair!" : game.showsMiss() ? "No match." : "Where is the other?";
    show(`${describe(game.number(position))}. ${verdict}`);
  }
}

/** @param {string} news */
function show(news) {
  paint(board, game);
  byId("score").textContent = String(game.score());
  byId("moves").textContent = String(game.moves());
  byId("matches").textContent = `${game.matches()} of ${game.pairs()}`;
  message.textContent = game.isWon() ? `You won in ${game.moves()} moves, scoring ${game.score()}!` : news;
  document.body.classList.toggle("won", game.isWon());
  clearTimeout(missTimer);
  if (game.showsMiss()) {
    missTimer = setTimeout(turnBack, MISS_IN_VIEW_MS);
  }
  remember();
  showBest();
}

function turnBack() {
  game = game.turnBack();
  show("Try again.");
}

function remember() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(progress));
  } catch {
    byId("not-saved").hidden = false;
  }
}

function showBest() {
  const key = `${BEST} ${progress.pairs}`;
  let best = game.isWon() ? game.score() : 0;
  try {
    best = Math.max(best, Number(localStorage.getItem(key)) || 0);
    if (game.isWon()) {
      localStorage.setItem(key, String(best));
    }
  } catch {
    byId("not-saved").hidden = false;
  }
  byId("best").textContent = best > 0 ? String(best) : "–";
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
