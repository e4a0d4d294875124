/** Says what the page looks like in a state. The other files of this folder each do that for one part. */

/** @import { Dialog, Markup, Score, State, View } from "../types.js" */
import { ownSeats, SLOW_MS } from "../state.js";
import { cardName, totalText } from "../wording.js";
import { controls } from "./controls.js";
import { dialogs } from "./dialogs.js";
import { accuracyText, felt } from "./felt.js";
import { h, withNames } from "./markup.js";
import { rowsOf, verdictOf } from "./result.js";

/**
 * @param {State} state
 * @returns {Markup[]}
 */
export function view(state) {
  return [header(state), felt(state), messages(state), controls(state), footer(state), ...dialogs(state)];
}

/** @param {State} state */
function header(state) {
  const own = ownSeats(state);
  const opener = (/** @type {Dialog["name"]} */ name, /** @type {string} */ label) =>
    h("button", { class: "quiet", "aria-haspopup": "dialog", onClick: { type: "openDialog", name } }, label);
  return h(
    "header",
    {},
    h("h1", {}, "Blackjack"),
    h(
      "label",
      { class: "switch" },
      h("input", { type: "checkbox", role: "switch", checked: state.kept.coach, onChange: { type: "switchCoach" } }),
      h(
        "span",
        {},
        "Coach",
        h("small", { id: "accuracy" }, own.length === 1 && ` ${accuracyText(state, own[0].player)}`),
      ),
    ),
    opener("rules", "Rules"),
    opener("invite", "Invite"),
    opener("players", "Players"),
    opener("tables", "Tables"),
  );
}

/** @param {State} state */
function messages(state) {
  const { request, remarks, now } = state;
  const isSlow = request !== null && request.purpose !== "poll" && now >= request.sentAt + SLOW_MS;
  const remark = (/** @type {State["remarks"][number]} */ { text, isMistake }) =>
    h("li", { class: isMistake ? "remark mistake" : "remark" }, withNames(text, state.view));
  return h(
    "div",
    { class: "messages" },
    h("p", { id: "notice", role: "alert" }, withNames(state.notice, state.view)),
    h("p", { id: "news", class: "hint", role: "status" }, withNames(state.news.join(" "), state.view)),
    h("ul", { id: "remarks", "aria-label": "Remarks", "aria-live": "polite" }, remarks.map(remark)),
    h("p", { id: "advice", class: "hint", role: "status" }, hint(state)),
    h("p", { id: "slow", class: "hint", role: "status" }, isSlow && "Waiting for the server…"),
    h("p", { id: "spoken", class: "unseen", role: "status" }, spoken(state)),
  );
}

/** @param {State} state */
function hint({ advice, deal }) {
  if (!advice?.isShown || deal !== null) {
    return [];
  }
  if (advice.answer === null) {
    return ["Working out a hint…"];
  }
  const { answer } = advice;
  return "message" in answer ? [`No hint. ${answer.message}`] : [`${answer.text} `, h("small", {}, answer.values)];
}

/** @param {State} state */
function footer({ kept }) {
  const stand = kept.rules === "simple" ? "hold" : "stand";
  return h(
    "footer",
    {},
    h(
      "span",
      { class: "keys" },
      `Keys: H hit, S ${stand}, D double, P split, R surrender, I insure, N decline, ? hint`,
    ),
    h(
      "nav",
      { "aria-label": "Other games" },
      h("a", { href: "concentration/" }, "Concentration"),
      " ",
      h("a", { href: "black7/" }, "Black 7"),
    ),
  );
}

/**
 * Returns what a screen reader announces: the server's sentences, and the cards for a player who cannot see them.
 * @param {State} state
 */
function spoken(state) {
  const shown = state.results[0] ?? state.view;
  if (!shown || shown.phase === "betting") {
    return shown?.house.description;
  }
  const showsCards = shown.dealer.cards.length > 0;
  const dealer = showsCards ? describe("The dealer", shown.dealer, shown) : "The dealer's cards lie face down.";
  const { turn, seats } = shown;
  if (turn === null) {
    const hands = seats.flatMap((seat) => seat.hands.map((hand) => describe(seat.player, hand, shown)));
    const reasons = rowsOf(state, shown).map((row) => row.explanation);
    return [`${verdictOf(state, shown).text}.`, ...reasons, ...hands, dealer].join(" ");
  }
  const hands = seats.filter(({ player }) => player === turn.player).map((seat) => seat.hands[turn.hand]);
  return [...hands.map((hand) => describe(turn.player, hand, shown)), dealer, shown.question].join(" ");
}

/**
 * @param {string} holder
 * @param {Score & {cards: string[]}} hand
 * @param {View} shown
 */
function describe(holder, hand, shown) {
  return `${holder} has ${hand.cards.map(cardName).join(", ")}: ${totalText(hand, shown)}.`;
}
