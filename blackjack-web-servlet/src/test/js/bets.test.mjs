import assert from "node:assert/strict";
import { test } from "node:test";
import { CASINO, inTurn, lost, seat, Tab, table } from "./tab.mjs";

const WITH_SIDE_BET = { ...CASINO, sideBets: ["perfect-pairs"] };

const betShown = (tab) => tab.byId("bet").props.value;
const type = (tab, name, value) => tab.send({ type: "typeBet", name, value });

test("a chip adds to the bet that is shown, whoever put it there", () => {
  const tab = Tab.at(lost(1, 5, 100)).press("CHANGE BET");
  assert.equal(betShown(tab), "100");

  assert.equal(betShown(tab.press("+25")), "125");
  assert.equal(betShown(type(tab, "", "0.1").press("+1")), "1.10");
});

test("after buying chips, the suggestion is not all of them", () => {
  const tab = Tab.at(lost(1, 5, 1000, { chips: 0, standingBet: 0, standingBets: [] })).press("Buy 1000");
  tab.answer({ ...lost(1, 6, 1000), results: [] });

  assert.deepEqual(tab.posted, [{ version: 5, move: "buy", player: "Amy", amount: 1000 }]);
  assert.equal(betShown(tab), "10");
});

test("side bets go before a new main bet, and the deal comes last", () => {
  const at = (version) => table({ version, house: WITH_SIDE_BET });
  const tab = type(Tab.at(at(1)), "perfect-pairs", "5")
    .press("DEAL")
    .answer(at(2))
    .answer(at(3));

  assert.deepEqual(
    tab.posted.map(({ move, version }) => `${move} ${version}`),
    ["side 1", "bet 2", "deal 3"],
  );
});

test("a side bet that the chips do not cover is dropped only after a question", () => {
  const tab = Tab.at(table({ house: WITH_SIDE_BET, seats: [seat("Amy", { chips: 100 })] }));
  type(type(tab, "", "100"), "perfect-pairs", "5").press("DEAL");
  assert.deepEqual(tab.posted, []);

  tab.send(tab.effects.find((effect) => effect.type === "confirm").ifYes);
  assert.deepEqual(tab.posted, [{ version: 1, move: "bet", player: "Amy", amount: 100 }]);
});

test("nobody is dealt out who sat down while the bet was on its way", () => {
  const amy = seat("Amy", { nextBet: 10, nextBets: [10], standingBets: [10] });
  const tab = Tab.at(table()).press("DEAL").fail("stale-version");
  tab.answer(table({ version: 2, seats: [seat("Amy"), seat("Cy")] }));
  tab.answer(table({ version: 3, seats: [amy, seat("Cy")], canDeal: true }));

  assert.deepEqual(
    tab.posted.map(({ move }) => move),
    ["bet", "bet"],
  );
  assert.equal(tab.text("betting-note"), "Waiting for Cy to bet.");
});

for (const [what, answer, notice] of [
  ["the deal", inTurn("Cy", 4), /^Too late/],
  ["other rules", table({ version: 2, rules: "vegas" }), /^The rules had changed/],
]) {
  test(`a bet that comes after ${what} is not sent again`, () => {
    const tab = Tab.at(table()).press("DEAL").fail("stale-version").answer(answer);

    assert.equal(tab.posted.length, 1);
    assert.match(tab.text("notice"), notice);
  });
}

test("NEW GAME names all that it stakes, and opens the panel if the chips do not cover that", () => {
  const sideBets = [{ name: "perfect-pairs", stake: 2.5, net: -2.5, spot: 1 }];
  assert.ok(Tab.at(lost(1, 5, 10, { sideBets })).buttons.includes("NEW GAME 12.50"));

  const tab = Tab.at(lost(1, 5, 10, { sideBets, chips: 12 })).press("NEW GAME");
  assert.deepEqual(tab.posted, []);
  assert.equal(betShown(tab), "10");
});
