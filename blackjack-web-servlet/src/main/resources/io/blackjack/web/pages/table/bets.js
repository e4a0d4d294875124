/** @import { Seat, View } from "./types.js" */
import { byId, element, fill, onPress } from "./dom.js";
import { refresh, run } from "./errands.js";
import { isOwn, ownSeats, send, table } from "./table.js";
import { hasBets, list, money, shortage, withNames } from "./words.js";

const FIRST_BET = 10;
const BUY_IN = 1000;

const bet = /** @type {HTMLInputElement} */ (byId("bet"));

/**
 * What each of this browser's players means to bet in the coming round; the main bet has the empty name.
 * @type {Map<string, Map<string, number>>}
 */
const drafts = new Map();
/** @type {Set<string>} */
const sittingOut = new Set();

let round = "";
let isOpen = false;
let chosen = "";
let filledFor = "";
/** Until the bet is touched it is only a suggestion, which a chip replaces. */
let touched = false;

byId("betting").addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement) {
    touched ||= target === bet;
    drafts.get(chosen)?.set(target.name, Number(target.value));
    refresh();
  }
});
document.querySelectorAll("button.chip").forEach((chip) =>
  chip.addEventListener("click", () => {
    setBet(Number(((touched ? Number(bet.value) : 0) + Number(chip.getAttribute("value"))).toFixed(2)));
  }),
);
byId("bettors").addEventListener("click", ({ target }) => {
  chosen = (target instanceof Element && target.closest("button")?.value) || chosen;
  refresh();
  /** @type {HTMLElement | null} */ (document.querySelector('#bettors [aria-pressed="true"]'))?.focus();
});
onPress(byId("clear"), () => setBet(0));
onPress(byId("buy"), () => run(() => send({ move: "buy", player: chosen, amount: BUY_IN })));
onPress(byId("sit-out"), () => {
  setBet(0);
  sittingOut.add(chosen);
  run(() => send({ move: "bet", player: chosen, amount: 0 }));
});

/** Puts the last result aside for the bets. */
export function open() {
  isOpen = true;
}

/**
 * Repeats the last bets. If a player cannot, all wait until that is put right.
 * @param {View} view
 * @returns {Promise<boolean>} whether to deal
 */
export async function repeat(view) {
  isOpen = true;
  const playing = ownSeats(view).filter((seat) => !sittingOut.has(seat.player));
  const unable = playing.find((seat) => seat.standingBet === 0 && (seat.hands.length > 0 || playing.length === 1));
  chosen = unable?.player ?? chosen;
  const able = unable ? [] : playing.filter((seat) => seat.standingBet > 0);
  for (const { player } of able) {
    await send({ move: "rebet", player });
  }
  return able.length > 0 && awaited(table?.view ?? view).length === 0;
}

/**
 * Places the bets as drafted. One that is refused is left on the screen.
 * @param {View} view
 * @returns {Promise<boolean>} whether to deal
 */
export async function place(view) {
  const changes = unplaced(view);
  for (const move of changes) {
    chosen = move.player;
    await send(move);
  }
  for (const seat of ownSeats(view)) {
    sittingOut[draft(seat, view).get("") ? "delete" : "add"](seat.player);
  }
  return changes.length === 0 || awaited(table?.view ?? view).length === 0;
}

/**
 * @param {View | null} view
 * @returns {boolean} whether it is time to bet
 */
export function show(view) {
  if (round !== `${table?.id} ${view?.round}`) {
    round = `${table?.id} ${view?.round}`;
    drafts.clear();
    isOpen = false;
    filledFor = "";
  }
  const seats = view && hasBets(view) && view.turn === null ? ownSeats(view) : [];
  const seat = seats.find(({ player }) => player === chosen) ?? seats.at(0);
  if (!view || !seat || !(isOpen || view.phase === "betting" || seats.every(({ hands }) => hands.length === 0))) {
    return false;
  }
  chosen = seat.player;
  if (filledFor !== chosen) {
    fillIn(seat, view);
  }
  fill(byId("bettors"), ...(seats.length > 1 ? seats.map((each) => tab(each, view)) : []));
  const waiting = awaited(view);
  const isPlaced = unplaced(view).length === 0;
  const rests = !draft(seat, view).get("") && sittingOut.has(chosen) ? `${chosen} sits out.` : "";
  const wait = isPlaced && waiting.length > 0 ? `Waiting for ${list(waiting)} to bet.` : "";
  fill(byId("betting-note"), ...withNames(`${rests || shortage(seat, view)} ${wait}`.trim(), view));
  fill(byId("deal"), waiting.length === 0 ? "DEAL" : isPlaced ? "DEAL NOW" : "BET");
  byId("sit-out").hidden = view.seats.length < 2;
  return true;
}

/** @param {number} amount */
function setBet(amount) {
  bet.value = String(amount || "");
  bet.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
function draft(seat, view) {
  const sides = seat.nextBet > 0 ? seat.nextSideBets : seat.sideBets;
  const first = Math.min(Math.max(FIRST_BET, view.house.minBet), view.house.maxBet);
  const main = seat.nextBet || (sittingOut.has(seat.player) ? 0 : seat.standingBet || first);
  const made = drafts.get(seat.player) ?? new Map([["", main]]);
  for (const name of view.house.sideBets.filter((offered) => !made.has(offered))) {
    made.set(name, sides.find((side) => side.name === name)?.stake ?? 0);
  }
  drafts.set(seat.player, made);
  return made;
}

/**
 * The moves that make the table's bets those drafted.
 * @param {View} view
 */
function unplaced(view) {
  return ownSeats(view).flatMap((seat) => {
    const { player, nextBet, nextSideBets } = seat;
    const drafted = draft(seat, view);
    return [...drafted].flatMap(([name, stake]) => {
      const amount = drafted.get("") ? stake : 0;
      const placed = name === "" ? nextBet : (nextSideBets.find((side) => side.name === name)?.stake ?? 0);
      return amount === placed ? [] : [{ move: name ? "side" : "bet", name: name || undefined, player, amount }];
    });
  });
}

/**
 * The players at other browsers who could bet, and have not.
 * @param {View} view
 */
function awaited(view) {
  const undecided = view.seats.filter((seat) => seat.nextBet === 0 && seat.chips >= view.house.minBet);
  return undecided.map((seat) => seat.player).filter((player) => !isOwn(player));
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
function fillIn(seat, view) {
  const drafted = draft(seat, view);
  filledFor = seat.player;
  touched = false;
  Object.assign(bet, { value: drafted.get("") || "", min: view.house.minBet, max: view.house.maxBet });
  const sides = view.house.sideBets.map((name) => {
    const input = element("input", "");
    Object.assign(input, { name, type: "number", inputMode: "decimal", step: "any", min: 0, placeholder: 0 });
    input.value = String(drafted.get(name) || "");
    return element("label", "stake", name.replaceAll("-", " "), input);
  });
  byId("sides").replaceChildren(...sides);
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
function tab(seat, view) {
  const amount = draft(seat, view).get("");
  const name = element("bdi", "", seat.player);
  const button = element("button", "", name, " ", element("small", "", amount ? money(amount) : "out"));
  button.value = seat.player;
  button.ariaPressed = String(seat.player === chosen);
  return button;
}
