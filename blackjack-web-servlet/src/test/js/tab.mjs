/** Runs the table's page without a browser: its state, `update` and `view`, with a test in the place of the edge. */

import assert from "node:assert/strict";
import { initialState } from "../../main/resources/io/blackjack/web/pages/table/state.js";
import { update, wakeAt } from "../../main/resources/io/blackjack/web/pages/table/update/update.js";
import { view } from "../../main/resources/io/blackjack/web/pages/table/view/view.js";

export const ID = "1".repeat(32);
export const INVITE = "2".repeat(32);
export const CASINO = {
  description: "6 decks.",
  lines: ["6 decks."],
  blackjackName: "blackjack",
  blackjackPays: "3:2",
  minBet: 1,
  maxBet: 1000,
  sideBets: [],
};
export const SIMPLE = { ...CASINO, blackjackPays: null, minBet: 0, maxBet: 0 };

export function hand(changes) {
  const cards = { cards: ["TS", "8H"], total: 18, soft: false, blackjack: false };
  return { ...cards, bet: 10, free: 0, spot: 1, doubled: false, outcome: null, net: null, ...changes };
}

export function seat(player, changes) {
  const bets = { nextBet: 0, nextBets: [], standingBet: 0, standingBets: [], sideBets: [], nextSideBets: [] };
  const round = { insurance: 0, outcome: null, net: null, hands: [] };
  return { player, chips: 1000, leaving: false, away: false, ...bets, ...round, ...changes };
}

/** Returns a view before the first deal, as the server gives it to the host. */
export function table(changes) {
  return {
    version: 1,
    round: 0,
    rules: "casino",
    phase: "betting",
    turn: null,
    actions: [],
    canDeal: false,
    dealer: { cards: [], hidden: 0, total: 0, soft: false, blackjack: false },
    seats: [seat("Amy")],
    prices: {},
    labels: {},
    question: null,
    board: [],
    house: CASINO,
    invite: INVITE,
    ...changes,
  };
}

/** Returns a view in which Amy and Cy hold 18, and one of them is to act. */
export function inTurn(player, version, changes) {
  return table({
    version,
    round: 1,
    phase: "playing",
    turn: { player, hand: 0, id: version },
    actions: ["hit", "stand", "double"],
    prices: { double: 10 },
    dealer: { cards: ["9D"], hidden: 1, total: 9, soft: false, blackjack: false },
    seats: ["Amy", "Cy"].map((name) => seat(name, { hands: [hand()] })),
    ...changes,
  });
}

/** Returns the answer that ends a round, in which Amy has lost her bet. */
export function lost(round, version, bet = 10, amy = {}) {
  const result = { outcome: "lose", net: -bet };
  const played = { ...result, hands: [hand({ ...result, bet })], standingBet: bet, standingBets: [bet], ...amy };
  const board = [{ text: `Amy: lost ${bet}`, player: "Amy", outcome: "lose", explanation: `Round ${round} is lost.` }];
  const finished = table({ version, round, phase: "finished", seats: [seat("Amy", played), seat("Cy")], board });
  return { ...finished, events: [], results: [finished] };
}

export function event(kind, player, changes) {
  return { kind, player, hand: null, card: null, action: null, forcedBy: null, text: `${player} ${kind}.`, ...changes };
}

export class Tab {
  effects = [];

  /** Opens the page at a table, at which it plays Amy unless the stored fields say otherwise. */
  static at(answer, kept = {}, device = {}) {
    return new Tab({ id: ID, seats: { [ID]: ["Amy"] }, ...kept }, device).answer(answer).pass(1000).answer(null);
  }

  constructor(kept = {}, device = {}) {
    const browser = { address: "https://cards.example/", isHidden: false, prefersStillness: true, canCopy: true };
    this.state = initialState(kept, { ...browser, ...device });
    this.send({ type: "tick" });
  }

  send(message) {
    const before = structuredClone(this.state);
    const { state, effects } = update(this.state, message);
    assert.deepEqual(this.state, before, "update leaves its argument alone");
    this.state = state;
    this.effects.push(...effects);
    return this;
  }

  /** Lets time pass, with a tick whenever the state has asked for one. */
  pass(millis) {
    const end = this.state.now + millis;
    while (wakeAt(this.state) <= end) {
      this.state = { ...this.state, now: wakeAt(this.state) };
      this.send({ type: "tick" });
    }
    this.state = { ...this.state, now: end };
    return this;
  }

  get request() {
    return this.effects.findLast(({ type, reply }) => type === "request" && reply.type !== "adviceAnswered");
  }

  /** Returns the bodies of all that has been posted. */
  get posted() {
    return this.effects.flatMap(({ body }) => (body ? [body] : []));
  }

  answer(answer) {
    return this.send({ ...this.request.reply, answer });
  }

  fail(code, message = "No.") {
    return this.send({ ...this.request.reply, failure: { code, message } });
  }

  /** Waits for the next poll, and answers it. */
  poll(answer) {
    return this.pass(1000).answer(answer);
  }

  press(label) {
    const button = this.all((node) => node.tag === "button" && textOf(node).startsWith(label))[0];
    assert.ok(button, `${label} is among ${this.buttons}`);
    return this.send(button.props.onClick);
  }

  get buttons() {
    return nodesOf(this.byId("controls"))
      .filter(({ tag }) => tag === "button")
      .map(textOf);
  }

  all(test) {
    return view(this.state).flatMap(nodesOf).filter(test);
  }

  byId(id) {
    return this.all(({ props }) => props.id === id)[0];
  }

  text(id) {
    return textOf(this.byId(id));
  }
}

export function textOf(node) {
  return typeof node === "string" ? node : node.children.map(textOf).join("");
}

function nodesOf(node) {
  return typeof node === "string" ? [] : [node, ...node.children.flatMap(nodesOf)];
}
