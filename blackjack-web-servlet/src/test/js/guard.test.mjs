import assert from "node:assert/strict";
import { test } from "node:test";
import { event, inTurn, lost, Tab, table } from "./tab.mjs";

const DEAL = ["Amy", "Cy", null, "Amy", "Cy"].map((player) => event("card-dealt", player, { hand: 0, card: "9D" }));

const CHANGES = {
  "a friend's deal": [() => Tab.at(table()).poll(inTurn("Amy", 4)), "DOUBLE"],
  "a friend's last move": [() => Tab.at(inTurn("Cy", 4)).poll(lost(1, 5)), "NEW GAME"],
  "a time-out": [
    () => Tab.at(inTurn("Cy", 4)).pass(30_000).press("Time out").answer(inTurn("Cy", 4)).answer(inTurn("Amy", 6)),
    "DOUBLE",
  ],
  "one's own last move": [() => Tab.at(inTurn("Amy", 4)).press("STAND").answer(lost(1, 5)), "NEW GAME"],
  "a dialog": [() => Tab.at(inTurn("Amy", 4)).press("Rules").pass(5000).press("Close"), "HIT"],
};

for (const [cause, [change, button]] of Object.entries(CHANGES)) {
  test(`after ${cause}, ${button} ignores presses for a second`, () => {
    const tab = change();
    const sent = tab.posted.length;
    [200, 250, 250, 200].forEach((millis) => tab.pass(millis).press(button));
    assert.equal(tab.posted.length, sent);

    assert.equal(tab.pass(100).press(button).posted.length, sent + 1);
  });
}

test("a double tap on a button that stays counts once", () => {
  const tab = Tab.at(inTurn("Amy", 4)).press("HIT").answer(inTurn("Amy", 5));

  assert.equal(tab.pass(450).press("HIT").posted.length, 1);
  assert.equal(tab.pass(50).press("HIT").posted.length, 2);
});

test("a letter waits only for a hand that others have brought up", () => {
  const hit = { type: "guarded", press: { type: "act", action: "hit" }, byLetter: true };

  assert.equal(Tab.at(inTurn("Amy", 4)).send(hit).answer(inTurn("Amy", 5)).send(hit).posted.length, 2);
  assert.equal(Tab.at(table()).poll(inTurn("Amy", 4)).send(hit).posted.length, 0);
});

test("cards come one by one with no button beneath them, and after one's own deal that time counts", () => {
  const tab = Tab.at(table(), {}, { prefersStillness: false })
    .press("DEAL")
    .answer(table({ version: 2 }));
  const cards = () => tab.all(({ props }) => props.role === "img").length;

  tab.answer(inTurn("Amy", 3, { events: DEAL }));
  assert.deepEqual([cards(), tab.buttons], [1, []]);
  assert.equal(tab.pass(330) && cards(), 2);
  assert.equal(
    tab
      .pass(4 * 330)
      .press("HIT")
      .posted.at(-1).move,
    "hit",
  );
});

test("after a friend's deal has been watched, the buttons still wait", () => {
  const tab = Tab.at(table(), {}, { prefersStillness: false }).poll(inTurn("Amy", 3, { events: DEAL }));

  assert.deepEqual(tab.pass(5 * 330 + 900).press("HIT").posted, []);
});
