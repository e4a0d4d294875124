import assert from "node:assert/strict";
import { test } from "node:test";
import { event, ID, inTurn, INVITE, seat, SIMPLE, Tab, table } from "./tab.mjs";

const KEY = INVITE + "3".repeat(32);
const asGuest = (view) => ({ ...view, invite: undefined });

test("a visitor who only looks asks the server for nothing, and nor does a hidden tab", () => {
  assert.deepEqual(new Tab().pass(60_000).effects, []);
  assert.equal(new Tab({ id: ID }, { isHidden: true }).answer(table()).pass(60_000).effects.length, 1);
});

test("a guest watches by the invitation, and moves by the key that joining gave", () => {
  const tab = new Tab().send({ type: "linkOpened", key: INVITE }).answer(asGuest(table()));
  tab.send({ type: "typeField", name: "name", value: " Cy" }).send({ type: "join" });
  assert.equal(tab.request.path, `tables/${INVITE}/moves`);

  tab.answer(asGuest(inTurn("Cy", 4, { key: KEY, events: [event("joined", "Cy")] }))).poll(null);
  assert.equal(tab.request.path, `tables/${INVITE}?since=4`);
  assert.equal(tab.press("HIT").request.path, `tables/${KEY}/moves`);

  tab.fail("unknown-table");
  assert.deepEqual([tab.text("notice"), tab.buttons], ["That seat is no longer Cy's.", ["SIT DOWN"]]);
});

test("a host who has invited changes the rules of that table, and any other opens a new one", () => {
  const pick = (tab) => tab.press("Tables").send({ type: "chooseRules", preset: "vegas" }).request.path;

  assert.equal(pick(Tab.at(table())), "tables");
  assert.equal(pick(Tab.at(table()).press("Invite").press("Close")), `tables/${ID}/rules`);
});

test("a side bet's switch edits the typed rules, and a preset without bets goes without it", () => {
  const tab = new Tab().press("Tables").answer({ simple: SIMPLE });
  const rulesWith = (checked) => tab.send({ type: "switchSideBet", name: "21+3", checked }).byId("rules").props.value;

  assert.deepEqual([true, false, true].map(rulesWith), ["casino,21+3=yes", "casino", "casino,21+3=yes"]);
  assert.equal(tab.press("simple").posted[0].rules, "simple");
});

test("a move that got no answer is not sent again, and its fate is told", () => {
  const tab = Tab.at(inTurn("Amy", 4)).press("HIT").fail(undefined).pass(1000).fail(undefined).pass(600).press("HIT");
  assert.match(tab.text("notice"), /may not have counted/);

  assert.equal(tab.poll(null).text("notice"), "That move did not count. Make it again.");
  assert.equal(tab.posted.length, 1);
});

test("the answer to a poll that a move has overtaken is dropped", () => {
  const tab = Tab.at(inTurn("Amy", 4)).pass(1000);
  const { reply } = tab.request;
  tab
    .press("HIT")
    .answer(inTurn("Amy", 6))
    .send({ ...reply, answer: inTurn("Cy", 5) });

  assert.equal(tab.state.view.version, 6);
});

test("a coached action waits for its advice, and is then graded", () => {
  const tab = Tab.at(inTurn("Amy", 4), { coach: true }).press("HIT");
  assert.deepEqual(tab.posted, []);

  const advice = { turn: 4, best: "stand", text: "", values: "", remarks: { hit: "Stand." }, mistakes: ["hit"] };
  tab.send({ type: "adviceAnswered", id: 4, answer: advice }).answer(inTurn("Amy", 5));
  assert.deepEqual([tab.text("remarks"), tab.text("accuracy")], ["Stand.", " 0 of 1, 0%"]);
});

test("what release 0.3.0 stored leads back to the same table and seat", () => {
  const stored = { id: ID, seats: { [ID]: ["Cy"] }, unreadResult: null, lastReadRound: 0, seen: { version: 0 } };
  const tab = new Tab(stored).answer(table({ seats: [seat("Amy"), seat("Cy")] }));

  assert.equal(tab.all(({ props }) => props.class === "name own")[0].children[0], "Cy");
  assert.equal("seen" in tab.state.kept, false);
});
