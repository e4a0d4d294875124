/** Draws the table itself: the dealer, and the seats with their hands and chips. */

/** @import { Hand, Layout, Score, Seat, View } from "./types.js" */
import { drawCard } from "./cards.js";
import { isOwn } from "./current-table.js";
import { byId, element } from "./dom.js";
import { stored } from "./storage.js";
import { betsText, hasBets, money, signed, totalText } from "./wording.js";

/** The sizes that the cards may have, as shares of their full size. */
const CARD_SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

/** @type {(player: string) => string} */
let accuracyOf = () => "";

new ResizeObserver(fitCards).observe(byId("felt"));

/**
 * @param {View | null} view null while no table is open
 * @param {typeof accuracyOf} accuracy gives the coach's score to show at a player's seat
 */
export function showTable(view, accuracy = accuracyOf) {
  const house = view?.house ?? stored.house;
  const pays = house?.blackjackPays;
  accuracyOf = accuracy;
  const name = house?.blackjackName?.toUpperCase() ?? "BLACKJACK";
  byId("motto").textContent = pays ? `${name} PAYS ${pays.replace(":", " TO ")}` : "CLOSEST TO 21 WINS";
  if (view === null) {
    byId("dealer").replaceChildren(drawHand([], ["Dealer"]));
    byId("seats").replaceChildren(element("section", "seat", element("div", "hands", drawHand([], ["Player"]))));
    byId("felt").className = "empty";
  } else {
    showCards(layoutOf(view), view);
  }
}

/** Shrinks the cards until everything fits on the felt. If it never does, the hand in play is scrolled into view. */
export function fitCards() {
  const felt = byId("felt");
  for (const scale of CARD_SCALES) {
    felt.style.setProperty("--scale", String(scale));
    if ([felt, byId("seats")].every((part) => part.scrollHeight <= part.clientHeight)) {
      return;
    }
  }
  document.querySelector('#seats [aria-current="true"]')?.scrollIntoView({ block: "nearest" });
}

/**
 * Returns a copy of where the cards of a view lie, which an animation may change.
 * @param {View} view
 * @returns {Layout}
 */
export function layoutOf(view) {
  return {
    dealer: [...view.dealer.cards, ...Array(view.dealer.hidden).fill(null)],
    hands: new Map(view.seats.map((seat) => [seat.player, seat.hands.map((hand) => [...hand.cards])])),
  };
}

/**
 * Draws the cards of a layout. During an animation they are not yet those of the view. The page never adds up cards
 * itself, so a hand shows a total only once its cards are the view's.
 * @param {Layout} layout
 * @param {View} view
 */
export function showCards(layout, view) {
  const faceUp = layout.dealer.filter((card) => card !== null);
  const hasTotal = faceUp.length > 0 && sameCards(faceUp, view.dealer.cards);
  const caption = hasTotal ? ["Dealer", totalBadge(view.dealer, view)] : ["Dealer"];
  const seats = view.seats.map((seat) => drawSeat(seat, layout.hands.get(seat.player) ?? [], view));
  byId("dealer").replaceChildren(drawHand(layout.dealer, caption));
  byId("seats").replaceChildren(...seats);
  byId("felt").className = view.phase === "betting" ? `empty ${crowdingClass(view)}` : crowdingClass(view);
}

/**
 * Returns the CSS classes that shrink the cards as the table fills. A seat without a hand takes the room of one.
 * @param {View} view
 */
function crowdingClass(view) {
  const hands = view.seats.reduce((sum, seat) => sum + Math.max(1, seat.hands.length), 0);
  if (hands > 3) {
    return "crowded packed";
  }
  if (hands > 2) {
    return "crowded";
  }
  return hands > 1 ? "shared" : "";
}

/**
 * Returns the element of a card on the screen.
 * @param {string | null} player null for the dealer
 * @param {number} hand
 * @param {number} card counted from the end if negative
 */
export function findCard(player, hand, card) {
  const seats = /** @type {HTMLElement[]} */ ([...byId("seats").children]);
  const owner = player === null ? byId("dealer") : seats.find((seat) => seat.ariaLabel === player);
  return [...(owner?.querySelectorAll(".cards")[hand]?.children ?? [])].at(card);
}

/**
 * @param {Seat} seat
 * @param {string[][]} cardsByHand
 * @param {View} view
 */
function drawSeat(seat, cardsByHand, view) {
  const hands = cardsByHand.map((cards, index) => {
    const hand = seat.hands.find((each, place) => place === index && sameCards(each.cards, cards));
    const drawn = drawHand(cards, hand ? handCaption(hand, view) : []);
    if (hasSeveralSpots(seat)) {
      drawn.append(element("p", "spot", hand ? spotText(seat, hand) : ""));
    }
    if (view.turn?.player === seat.player && view.turn.hand === index) {
      drawn.ariaCurrent = "true";
    }
    return drawn;
  });
  const handRow = element("div", "hands", ...(hands.length > 0 ? hands : [drawHand([], [])]));
  const drawn = element("section", "seat", handRow, drawNamePlate(seat, accuracyOf(seat.player), view));
  drawn.ariaLabel = seat.player;
  return drawn;
}

/**
 * @param {Seat} seat
 * @param {string} accuracy
 * @param {View} view
 */
function drawNamePlate(seat, accuracy, view) {
  // A browser's own names are marked only where other browsers play too.
  const isMarked = isOwn(seat.player) && !view.seats.every(({ player }) => isOwn(player));
  const plate = element("p", "plate", element("bdi", isMarked ? "name own" : "name", seat.player));
  if (hasBets(view)) {
    plate.append(element("span", "chips", element("b", "", money(seat.chips)), " chips"));
  }
  const facts = [
    seat.insurance > 0 && `insured ${money(seat.insurance)}`,
    ...(hasSeveralSpots(seat) ? [] : seat.sideBets.map(sideBetText)),
    view.turn === null && seat.nextBet > 0 && `bets ${betsText(seat.nextBets)}`,
    seat.away && "away",
    !seat.away && view.turn !== null && seat.hands.length === 0 && "sits out",
    accuracy && `coach: ${accuracy}`,
  ];
  plate.append(...facts.flatMap((fact) => (fact ? element("small", "", fact) : [])));
  return plate;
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
  return `${name} ${net === null ? money(stake) : signed(net)}`;
}

/**
 * @param {Hand} hand
 * @param {View} view
 */
function handCaption(hand, view) {
  const shown = [totalBadge(hand, view)];
  if (hand.outcome !== null) {
    shown.push(element("span", `outcome ${hand.outcome}`, hand.net ? signed(hand.net) : hand.outcome));
    return shown;
  }
  if (hand.bet > 0) {
    shown.push(element("span", "bet", element("span", "unseen", "bet "), money(hand.bet)));
  }
  if (hand.free > 0) {
    shown.push(element("span", "bet free", `${money(hand.free)} free`));
  }
  return shown;
}

/**
 * @param {Score} hand
 * @param {View} view
 */
function totalBadge(hand, view) {
  return element("span", "total", totalText(hand, view));
}

/**
 * @param {(string | null)[]} cards
 * @param {(Node | string)[]} caption
 */
function drawHand(cards, caption) {
  const fan = element("div", "cards", ...cards.map(drawCard));
  fan.style.setProperty("--gaps", String(Math.max(1, cards.length - 1)));
  return element("div", "hand", fan, element("p", "caption", ...caption));
}

/**
 * @param {string[]} one
 * @param {string[]} other
 */
function sameCards(one, other) {
  return one.join() === other.join();
}
