import assert from "node:assert/strict";
import { test } from "node:test";
import { event, hand, inTurn, lost, seat, SIMPLE, Tab, table, textOf } from "./tab.mjs";

test("a tab that is closed during its deal shows the result on its return", () => {
  const dealt = { ...lost(1, 3), events: [event("card-dealt", "Amy", { hand: 0, card: "TS" })] };
  const closed = Tab.at(table(), {}, { prefersStillness: false })
    .press("DEAL")
    .answer(table({ version: 2 }));
  const again = new Tab(closed.answer(dealt).state.kept);

  assert.match(again.request.path, /since=2$/);
  assert.equal(again.answer(dealt).text("verdict"), "The dealer wins 10");
});

test("every round that an idle player was in is shown, in order, and then no more", () => {
  const tab = Tab.at(table()).poll(lost(1, 5)).poll(lost(2, 9));
  assert.equal(tab.text("reasons"), "Round 1 is lost.");
  assert.equal(tab.state.kept.readVersion, 1);

  assert.equal(tab.pass(1000).press("CONTINUE").text("reasons"), "Round 2 is lost.");
  assert.equal(tab.state.kept.readVersion, 5);
  assert.equal(tab.press("CHANGE BET").state.kept.readVersion, 9);
});

test("only a timeout is told as one", () => {
  const stood = event("action-taken", "Amy", { action: "stand" });
  const news = (events) =>
    Tab.at(inTurn("Amy", 4))
      .poll(inTurn("Cy", 6, { events }))
      .text("news");

  assert.equal(news([stood, event("went-away", "Amy")]), "Amy went-away.");
  assert.equal(news([{ ...stood, forcedBy: "timeout" }]), "Amy action-taken.");
});

test("a player who was timed out at insurance can be timed out again at once, unless they are back", () => {
  const timedOut = event("action-taken", "Cy", { action: "decline", forcedBy: "timeout" });
  const offers = (events) => Tab.at(inTurn("Amy", 4)).poll(inTurn("Cy", 6, { events })).buttons;

  assert.deepEqual(offers([timedOut]), ["Time out Cy"]);
  assert.deepEqual(offers([timedOut, event("came-back", "Cy")]), []);
});

test("a Sit out that comes after the deal says what it means", () => {
  const tab = Tab.at(table({ seats: [seat("Amy"), seat("Cy")] }))
    .press("Sit out")
    .fail("stale-version");
  tab.answer(inTurn("Cy", 4)).answer(inTurn("Cy", 5));

  assert.match(tab.text("news"), /already dealt, so Amy plays this round/);
});

test("a watcher learns that somebody is leaving, and how that hand ended", () => {
  const seats = [seat("Amy"), seat("Cy", { leaving: true, hands: [hand()] })];
  const tab = Tab.at(table()).poll(inTurn("Cy", 4, { seats, events: [event("leaving", "Cy")] }));
  assert.match(tab.text("seats"), /leaving/);

  tab.poll(table({ version: 5, events: [event("hand-settled", "Cy"), event("left", "Cy")] }));
  assert.equal(tab.text("news"), "Cy leaving. Cy hand-settled. Cy left.");
});

test("a tie has one word at a table, which is the server's", () => {
  const tie = { outcome: "draw", net: 0 };
  const words = (house) => {
    const answer = lost(1, 5, 0, { ...tie, hands: [hand(tie)] });
    const tab = Tab.at({ ...answer, house, results: [{ ...answer.results[0], house }] });
    return [tab.text("verdict"), ...tab.all(({ props }) => props.class === "outcome draw").map(textOf)];
  };

  assert.deepEqual(words(SIMPLE), ["A draw", "draw"]);
  assert.deepEqual(words(table().house), ["A push", "push"]);
});

test("a name is only ever text, whatever it is", () => {
  const tab = Tab.at(table({ seats: [seat("__proto__"), seat("<b>(")] }), { seats: {} });

  assert.deepEqual(tab.all(({ props }) => props.class === "name").map(textOf), ["__proto__", "<b>("]);
  assert.equal(tab.press("+5").byId("bet").props.value, "15");
});
