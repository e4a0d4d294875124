/** @import { Hand, Layout, Notes, Seat, View } from "./types.js" */
import { drawCard } from "./cards.js";
import { byId, element } from "./dom.js";
import { memory } from "./memory.js";
import { isOwn } from "./table.js";
import { hasBets, money, points, signed, withNames } from "./words.js";

/** @type {(player: string) => Notes} */
let notesOf = () => ({ accuracy: "", remarks: [] });

/**
 * @param {View | null} view null while no table is open
 * @param {typeof notesOf} notes the coach's
 */
export function showTable(view, notes = notesOf) {
  const house = view?.house ?? memory.house;
  const pays = house?.blackjackPays;
  notesOf = notes;
  byId("motto").textContent = pays ? `BLACKJACK PAYS ${pays.replace(":", " TO ")}` : "CLOSEST TO 21 WINS";
  byId("house").textContent = house?.description ?? "";
  if (view === null) {
    byId("dealer").replaceChildren(drawHand([], ["Dealer"]));
    byId("seats").replaceChildren(element("section", "seat", element("div", "hands", drawHand([], ["Player"]))));
    byId("felt").className = "empty";
  } else {
    showCards(layoutOf(view), view);
  }
}

/**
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
 * Lays out cards, which in mid-deal are not yet the view's. A total is shown only for cards that the view has counted.
 * @param {Layout} layout
 * @param {View} view
 */
export function showCards(layout, view) {
  const faceUp = layout.dealer.filter((card) => card !== null);
  const counted = faceUp.length > 0 && same(faceUp, view.dealer.cards);
  byId("dealer").replaceChildren(drawHand(layout.dealer, counted ? ["Dealer", total(view.dealer)] : ["Dealer"]));
  byId("seats").replaceChildren(...view.seats.map((seat) => drawSeat(seat, layout.hands.get(seat.player) ?? [], view)));
  const spots = view.seats.flatMap((seat) => (seat.hands.length > 0 ? seat.hands : [null])).length;
  const room = spots > 4 ? "crowded packed" : spots > 2 ? "crowded" : spots > 1 ? "shared" : "";
  byId("felt").className = view.phase === "betting" ? `empty ${room}` : room;
}

/**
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
 * @param {string[][]} piles
 * @param {View} view
 */
function drawSeat(seat, piles, view) {
  const { accuracy, remarks } = notesOf(seat.player);
  const hands = piles.map((cards, index) => {
    const hand = seat.hands.find((each, place) => place === index && same(each.cards, cards));
    const drawn = drawHand(cards, hand ? labels(hand, view) : []);
    if (view.turn?.player === seat.player && view.turn.hand === index) {
      drawn.ariaCurrent = "true";
    }
    return drawn;
  });
  const spots = element("div", "hands", ...(hands.length > 0 ? hands : [drawHand([], [])]));
  const said = remarks.map(({ text, isSlip }) =>
    element("p", isSlip ? "remark slip" : "remark", ...withNames(text, view)),
  );
  const drawn = element("section", "seat", spots, drawPlate(seat, accuracy, view), ...said);
  drawn.ariaLabel = seat.player;
  return drawn;
}

/**
 * @param {Seat} seat
 * @param {string} accuracy
 * @param {View} view
 */
function drawPlate(seat, accuracy, view) {
  const isMarked = isOwn(seat.player) && !view.seats.every(({ player }) => isOwn(player));
  const plate = element("p", "plate", element("bdi", isMarked ? "name own" : "name", seat.player));
  if (hasBets(view)) {
    plate.append(element("span", "chips", element("b", "", money(seat.chips)), " chips"));
  }
  const facts = [
    seat.insurance > 0 && `insured ${money(seat.insurance)}`,
    ...seat.sideBets.map(({ name, stake, net }) => `${name} ${net === null ? money(stake) : signed(net)}`),
    view.turn === null && seat.nextBet > 0 && `bets ${money(seat.nextBet)}`,
    view.turn !== null && seat.hands.length === 0 && "sits out",
    accuracy && `coach: ${accuracy}`,
  ];
  plate.append(...facts.flatMap((fact) => (fact ? element("small", "", fact) : [])));
  return plate;
}

/**
 * @param {Hand} hand
 * @param {View} view
 */
function labels(hand, view) {
  const shown = [total(hand)];
  if (hand.outcome !== null) {
    shown.push(element("span", `outcome ${hand.outcome}`, hand.net ? signed(hand.net) : hand.outcome));
  } else if (hasBets(view)) {
    shown.push(element("span", "bet", element("span", "unseen", "bet "), money(hand.bet)));
  }
  return shown;
}

/** @param {{total: number, soft: boolean, blackjack: boolean}} hand */
function total(hand) {
  return element("span", "total", points(hand));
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
function same(one, other) {
  return one.join() === other.join();
}
