/** Turns a press on the controls below the table into steps for requests.js, or into a change of a drafted bet. */

/** @import { Draft, Message, Move, MoveStep, View } from "../types.js" */
import { bettorOf, cannotPaySideBets, fieldText, MAIN_BET, movesToPlace, repeatedStake, sum } from "../bets.js";
import { buyIn, hasBets, isResultPast, ownSeats } from "../state.js";
import { money } from "../wording.js";
import { readResults } from "./answers.js";
import { showHint } from "./coach.js";

/**
 * Passes over any message that is not its own.
 * @param {Draft} draft
 * @param {Message} press
 */
export function pressAtTable(draft, press) {
  const { view, kept } = draft;
  if (press.type === "switchCoach") {
    kept.coach = press.checked ?? false;
    draft.remarks = [];
  } else if (view !== null) {
    pressInRound(draft, view, press);
    pressBetweenRounds(draft, view, press);
  } else if (press.type === "newGame") {
    draft.plan = [
      { kind: "open", rules: kept.rules, players: kept.players },
      { kind: "then", message: press },
    ];
  }
}

/**
 * @param {Draft} draft
 * @param {View} view
 * @param {Message} press
 */
function pressInRound(draft, { turn }, press) {
  if (turn === null) {
    return;
  }
  const { player, id } = turn;
  switch (press.type) {
    case "act":
      draft.plan = [{ kind: "move", move: { move: press.action, player }, turn: id }];
      break;
    case "timeOut":
      draft.plan = [{ move: "away", player }, { move: "timeout" }].map((move) => ({ kind: "move", move, turn: id }));
      break;
    case "hint":
      showHint(draft);
      break;
  }
}

/**
 * @param {Draft} draft
 * @param {View} view
 * @param {Message} press
 */
function pressBetweenRounds(draft, view, press) {
  const bettor = bettorOf(draft);
  switch (press.type) {
    case "newGame":
      repeatBets(draft, view);
      break;
    case "placeBets":
    case "placeMainBets":
      placeBets(draft, view, press.type === "placeMainBets");
      break;
    case "dealNow":
      draft.plan = [beforeDeal({ move: "deal" }, view)];
      break;
    case "moveOn":
      readResults(draft, draft.results[0]?.round ?? view.round);
      break;
    case "buy":
      draft.plan = press.players.map((player) => ({
        kind: "move",
        move: { move: "buy", player, amount: buyIn(view) },
      }));
      // A result's NEW GAME would now stake the bet that lost all.
      if (!isResultPast(draft)) {
        draft.plan.push({ kind: "then", message: { type: "resultsRead", round: view.round } });
      }
      break;
    case "setAway":
      press.players.forEach((player) => draft.typed.delete(player));
      draft.plan.push(...press.players.map((player) => awayStep(player, press.away)));
      break;
    case "clear":
      [MAIN_BET, ...view.house.sideBets].forEach((name) => type(draft, bettor.player, name, ""));
      draft.plan = movesToPlace(draft, view, bettor).map((move) => beforeDeal(move, view));
      break;
    case "addChip":
      type(
        draft,
        bettor.player,
        MAIN_BET,
        money(sum([Number(fieldText(draft, view, bettor, MAIN_BET)), press.amount])),
      );
      break;
    case "typeBet":
      type(draft, bettor.player, press.name, press.value ?? "");
      break;
    case "chooseBettor":
      draft.bettor = press.player;
      break;
  }
}

/**
 * Repeats the last bets of the players who are present. If one of them cannot, it places none, and the panel opens at
 * that player's bet.
 * @param {Draft} draft
 * @param {View} view
 */
function repeatBets(draft, view) {
  const own = ownSeats(draft);
  const present = own.filter((seat) => !seat.away);
  const unable = present.find((seat) => repeatedStake(seat) === 0);
  if (!hasBets(view)) {
    const comingBack = present.length === 0 ? own.map(({ player }) => awayStep(player, false)) : [];
    draft.plan = [...comingBack, beforeDeal({ move: "deal" }, view)];
  } else if (unable || present.length === 0) {
    draft.bettor = unable?.player ?? draft.bettor;
  } else {
    draft.plan = withDeal(
      present.map(({ player }) => ({ move: "rebet", player })),
      view,
    );
  }
  draft.plan.push({ kind: "then", message: { type: "resultsRead", round: view.round } });
}

/**
 * @param {Draft} draft
 * @param {View} view
 * @param {boolean} mayDropSideBets whether the player has agreed to go without those that the chips do not cover
 */
function placeBets(draft, view, mayDropSideBets) {
  const short = ownSeats(draft).filter((seat) => cannotPaySideBets(draft, view, seat));
  if (short.length > 0 && !mayDropSideBets) {
    const facts = short.map(({ player, chips }) => `${player}'s ${money(chips)} chips do not cover the side bets too.`);
    draft.bettor = short[0].player;
    draft.effects.push({
      type: "confirm",
      question: `${facts.join(" ")} Bet without them?`,
      ifYes: { type: "placeMainBets" },
    });
    return;
  }
  short.forEach(({ player }) => view.house.sideBets.forEach((name) => type(draft, player, name, "")));
  draft.plan = withDeal(
    ownSeats(draft).flatMap((seat) => movesToPlace(draft, view, seat)),
    view,
  );
}

/**
 * @param {Move[]} bets
 * @param {View} view
 */
function withDeal(bets, view) {
  return [...bets.map((move) => beforeDeal(move, view)), { ...beforeDeal({ move: "deal" }, view), needsAllBets: true }];
}

/**
 * @param {Move} move
 * @param {View} view
 * @returns {MoveStep}
 */
export function beforeDeal(move, { round, rules }) {
  return { kind: "move", move, beforeDeal: { round, rules } };
}

/**
 * @param {string} player
 * @param {boolean} away
 * @returns {MoveStep}
 */
function awayStep(player, away) {
  return { kind: "move", move: { move: away ? "away" : "back", player } };
}

/**
 * @param {Draft} draft
 * @param {string} player
 * @param {string} name
 * @param {string} text
 */
function type(draft, player, name, text) {
  draft.typed.set(player, new Map(draft.typed.get(player)).set(name, text));
}
