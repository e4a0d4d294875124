/** The table itself: the dealer, and the seats with their hands and chips. */

/** @import { Frame, Hand, Markup, Score, Seat, State, View } from "../types.js" */
/** @import { Child } from "./markup.js" */
import { layoutOf } from "../frames.js";
import { hasBets, isBusy, isOwn, isResultPast, otherSeats, ownSeats } from "../state.js";
import { betsText, money, sideBetName, signed, tieWord, totalText } from "../wording.js";
import { drawCard } from "./cards.js";
import { h } from "./markup.js";

/** @param {State} state */
export function felt(state) {
  const shown = viewOnFelt(state);
  const house = shown?.house ?? state.kept.house;
  const pays = house?.blackjackPays?.replace(":", " TO ");
  const motto = pays ? `${(house?.blackjackName ?? "blackjack").toUpperCase()} PAYS ${pays}` : "CLOSEST TO 21 WINS";
  const frame = state.deal?.frames[0] ?? (shown && { ...layoutOf(shown), moved: undefined });
  const classes = [
    shown && crowding(shown),
    (shown === null || shown.phase === "betting") && "empty",
    frame?.moved === null && "shuffling",
  ];
  const emptySeat = h("section", { class: "seat" }, h("div", { class: "hands" }, drawHand([], ["Player"])));
  return h(
    "main",
    { id: "felt", class: classes.filter(Boolean).join(" "), "aria-busy": isBusy(state) },
    h(
      "section",
      { id: "dealer", "aria-label": "Dealer" },
      shown && frame ? dealer(shown, frame) : drawHand([], ["Dealer"]),
    ),
    h(
      "div",
      { class: "print" },
      h(
        "svg",
        { viewBox: "0 0 400 46", "aria-hidden": true },
        h("path", { id: "arc", d: "M0 12Q200 66 400 12" }),
        h("text", {}, h("textPath", { id: "motto", href: "#arc", startOffset: "50%" }, motto)),
      ),
    ),
    h(
      "div",
      // Seats that may need scrolling can be reached by keyboard.
      { id: "seats", tabindex: shown && crowding(shown).includes("crowded") ? 0 : undefined },
      shown && frame ? shown.seats.map((seat) => drawSeat(state, shown, frame, seat)) : emptySeat,
    ),
  );
}

/**
 * @param {State} state
 * @param {string} player
 */
export function accuracyText({ kept }, player) {
  const score = kept.coach ? kept.scores.find((each) => each.player === player) : undefined;
  return score ? `${score.right} of ${score.graded}, ${Math.round((100 * score.right) / score.graded)}%` : "";
}

/**
 * While cards are dealt, this is the view that they lead to, but without its outcomes and with the earlier chips, so
 * that neither gives the result away.
 * @param {State} state
 * @returns {View | null}
 */
function viewOnFelt(state) {
  const { deal, view } = state;
  if (deal === null) {
    return isResultPast(state) ? state.results[0] : view;
  }
  const after = deal.answer.results?.[0] ?? deal.answer;
  const seats = after.seats.map((seat) => ({
    ...seat,
    chips: view?.seats.find(({ player }) => player === seat.player)?.chips ?? seat.chips,
    hands: seat.hands.map((hand) => ({ ...hand, outcome: null })),
    sideBets: seat.sideBets.map((side) => ({ ...side, net: null })),
  }));
  return { ...after, turn: null, seats };
}

/**
 * Returns the CSS classes that shrink the cards as the table fills. A seat without a hand takes the room of one.
 * @param {View} view
 */
function crowding(view) {
  const hands = view.seats.reduce((count, seat) => count + Math.max(1, seat.hands.length), 0);
  return ["", "", "shared", "crowded"][hands] ?? "crowded packed";
}

/** @typedef {Omit<Frame, "moved"> & {moved?: Frame["moved"]}} Moment */

/**
 * The page never adds up cards itself, so a hand shows a total only once its cards are those of the view.
 * @param {View} view
 * @param {Moment} frame
 */
function dealer(view, frame) {
  const faceUp = frame.dealer.filter((card) => card !== null);
  const hasTotal = faceUp.length > 0 && faceUp.join() === view.dealer.cards.join();
  return drawHand(drawCards(frame, null, 0, frame.dealer), ["Dealer", hasTotal && totalBadge(view.dealer, view)]);
}

/**
 * @param {State} state
 * @param {View} view
 * @param {Moment} frame
 * @param {Seat} seat
 */
function drawSeat(state, view, frame, seat) {
  const cardsByHand = frame.hands.get(seat.player) ?? [];
  const hands = cardsByHand.map((cards, index) => {
    const hand = seat.hands[index]?.cards.join() === cards.join() ? seat.hands[index] : null;
    const number = cardsByHand.length > 1 && h("span", { class: "number" }, `Hand ${index + 1}`);
    const isInTurn = view.turn?.player === seat.player && view.turn.hand === index;
    const drawn = drawHand(drawCards(frame, seat.player, index, cards), [number, ...(hand ? caption(hand, view) : [])]);
    const spot = hasSeveralSpots(seat) && h("p", { class: "spot" }, hand && spotText(seat, hand));
    return h("div", { ...drawn.props, "aria-current": isInTurn || undefined }, drawn.children, spot);
  });
  return h(
    "section",
    { class: "seat", key: seat.player, "aria-label": seat.player },
    h("div", { class: "hands" }, hands.length > 0 ? hands : drawHand([], [])),
    plate(state, view, seat),
  );
}

/**
 * @param {State} state
 * @param {View} view
 * @param {Seat} seat
 */
function plate(state, view, seat) {
  // A browser's own names are marked only where other browsers play too.
  const isMarked = isOwn(state, seat.player) && otherSeats(state, view).length > 0;
  // A browser's only player has their accuracy beside the coach's switch instead.
  const accuracy = ownSeats(state).length > 1 && accuracyText(state, seat.player);
  const facts = [
    seat.insurance > 0 && `insured ${money(seat.insurance)}`,
    ...(hasSeveralSpots(seat) ? [] : seat.sideBets.map(sideBetText)),
    view.turn === null && seat.nextBet > 0 && `bets ${betsText(seat.nextBets)}`,
    seat.leaving && "leaving",
    seat.away && "away",
    !seat.away && view.turn !== null && seat.hands.length === 0 && "sits out",
    accuracy && `coach: ${accuracy}`,
  ];
  return h(
    "p",
    { class: "plate" },
    h("bdi", { class: isMarked ? "name own" : "name" }, seat.player),
    isMarked && h("span", { class: "unseen" }, "(you)"),
    hasBets(view) && h("span", { class: "chips" }, h("b", {}, money(seat.chips)), " chips"),
    facts.map((fact) => fact && h("small", {}, fact)),
  );
}

/** @param {Seat} seat */
function hasSeveralSpots(seat) {
  return seat.hands.some((hand) => hand.spot > 1);
}

/**
 * Names a hand's spot. The first hand of a spot also shows that spot's side bets.
 * @param {Seat} seat
 * @param {Hand} hand
 */
function spotText(seat, hand) {
  const isFirstOfSpot = seat.hands.find(({ spot }) => spot === hand.spot) === hand;
  const sideBets = isFirstOfSpot ? seat.sideBets.filter(({ spot }) => spot === hand.spot) : [];
  return [`spot ${hand.spot}`, ...sideBets.map(sideBetText)].join(" · ");
}

/** @param {Seat["sideBets"][number]} sideBet */
function sideBetText({ name, stake, net }) {
  return `${sideBetName(name)} ${net === null ? money(stake) : signed(net)}`;
}

/**
 * @param {Hand} hand
 * @param {View} view
 */
function caption(hand, view) {
  if (hand.outcome !== null) {
    const word = hand.outcome === "draw" ? tieWord(view) : hand.outcome;
    return [
      totalBadge(hand, view),
      h("span", { class: `outcome ${hand.outcome}` }, hand.net ? signed(hand.net) : word),
    ];
  }
  return [
    totalBadge(hand, view),
    hand.bet > 0 && h("span", { class: "bet" }, h("span", { class: "unseen" }, "bet "), money(hand.bet)),
    hand.free > 0 && h("span", { class: "bet free" }, `${money(hand.free)} free`),
  ];
}

/**
 * @param {Score} hand
 * @param {View} view
 */
function totalBadge(hand, view) {
  return h("span", { class: "total" }, totalText(hand, view));
}

/**
 * @param {Moment} frame
 * @param {string | null} player null for the dealer
 * @param {number} hand
 * @param {(string | null)[]} cards
 */
function drawCards({ moved }, player, hand, cards) {
  const hasMoved = moved?.player === player && moved.hand === hand;
  return cards.map((card, index) => drawCard(card, hasMoved && moved.card === index ? moved.how : ""));
}

/**
 * @param {Markup[]} cards
 * @param {Child[]} captions
 */
function drawHand(cards, captions) {
  const fan = h("div", { class: "cards", style: { "--gaps": String(Math.max(1, cards.length - 1)) } }, cards);
  return h("div", { class: "hand" }, fan, h("p", { class: "caption" }, captions));
}
