/** Runs the Concentration page. The rules are in core.js, which the build compiles from the Java core. */

import { FACE_DOWN, describe, layOut, paint } from "./cards.js";
import { deal } from "./core.js";

/**
 * What is stored of a game, so that a reload can deal the same cards and turn the same positions again.
 * @typedef {{pairs: number, seed: number, turns: number[]}} Progress
 */

const PROGRESS_KEY = "concentration";
const BEST_SCORE_KEY = "concentration best";
const MISS_IN_VIEW_MS = 1100;
const DEFAULT_PAIRS = 8;
/** The numbers of pairs that fill a rectangle on a phone, and the columns of each. */
const COLUMNS = new Map([[2, 2], [3, 3], [6, 3], [8, 4], [10, 4], [12, 4], [15, 5], [18, 6], [24, 6], [32, 8]]);

const board = byId("board");
const message = byId("message");
const sizeChoice = /** @type {HTMLSelectElement} */ (byId("size"));

/** @type {Progress} */
let progress;
/** @type {import("./core.js").Game} */
let game;
let missTimer = 0;

sizeChoice.append(...[...COLUMNS.keys()].map((pairs) => new Option(`${pairs} pairs`, String(pairs))));
sizeChoice.onchange = byId("new-game").onclick = () => {
  if (progress.turns.length === 0 || game.isWon() || confirm("Give up this game and start a new one?")) {
    startFrom(newProgress(Number(sizeChoice.value)));
  }
  sizeChoice.value = String(progress.pairs);
};
try {
  startFrom(JSON.parse(sessionStorage.getItem(PROGRESS_KEY) ?? "null") ?? newProgress(DEFAULT_PAIRS));
} catch {
  startFrom(newProgress(DEFAULT_PAIRS));
}

/** @param {number} pairs */
function newProgress(pairs) {
  return { pairs, seed: crypto.getRandomValues(new Int32Array(1))[0], turns: [] };
}

/** @param {Progress} from */
function startFrom(from) {
  const columns = COLUMNS.get(from.pairs);
  if (columns === undefined) {
    throw new RangeError(`No board has ${from.pairs} pairs.`);
  }
  progress = from;
  game = from.turns.reduce((soFar, position) => soFar.turnBack().turn(position), deal(from.pairs, from.seed));
  game = game.turnBack();
  sizeChoice.value = String(from.pairs);
  layOut(board, game.size(), columns, turn);
  show("Turn two cards to find a pair.");
}

/**
 * @param {number} position
 * @param {boolean} mayBeRepeat whether it may be a second click or finger, which must not hide a miss unseen
 */
function turn(position, mayBeRepeat) {
  const isRepeat = mayBeRepeat && position === progress.turns.at(-1);
  if (game.turnBack().number(position) === FACE_DOWN && !isRepeat) {
    game = game.turnBack().turn(position);
    progress.turns.push(position);
    show(`${describe(game.number(position))}. ${verdict(position)}`);
  }
}

/** @param {number} position the card just turned */
function verdict(position) {
  if (game.isMatched(position)) {
    return "A pair!";
  }
  return game.showsMiss() ? "No match." : "Where is the other?";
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
  saveProgress();
  updateBestScore();
}

function turnBack() {
  game = game.turnBack();
  show("Try again.");
}

function saveProgress() {
  try {
    sessionStorage.setItem(PROGRESS_KEY, JSON.stringify(progress));
  } catch {
    byId("not-saved").hidden = false;
  }
}

function updateBestScore() {
  const key = `${BEST_SCORE_KEY} ${progress.pairs}`;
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
