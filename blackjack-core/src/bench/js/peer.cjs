// Prints the npm simulator's rate on casino rules, in million rounds a CPU second. `config/benchmark peer` runs it.
globalThis.self = globalThis;
const { Simulator } = require("@blackjacktrainer/blackjack-simulator");

// Eights, aces and the other splits make basic strategy play about 1.028 hands a round, and the peer counts hands.
const HANDS_A_ROUND = 1.028;
const BASIC_STRATEGY = 1;

/**
 * @param {number} hands
 * @returns {number} the hands played
 */
function play(hands) {
  return new Simulator({
    hands,
    playerStrategy: BASIC_STRATEGY,
    playerBetSpread: [1000],
    playerSpots: [1],
    deckCount: 6,
    hitSoft17: false,
    allowDoubleAfterSplit: true,
    allowLateSurrender: false,
    allowResplitAces: false,
    maxHandsAllowed: 4,
    penetration: 0.75,
  }).run().handsPlayed;
}

play(200_000);
const start = process.cpuUsage();
const rounds = play(600_000) / HANDS_A_ROUND;
const used = process.cpuUsage(start);
console.log(rounds / (used.user + used.system));
