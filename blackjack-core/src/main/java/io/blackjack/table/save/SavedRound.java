package io.blackjack.table.save;

import io.blackjack.engine.DealtShoe;
import java.util.List;

/**
 * A round as its deal and its decisions.
 *
 * @param stakes those of each seat that was dealt in, in the order of play
 * @param steps all that moved the round on since, in order
 */
public record SavedRound(DealtShoe atTheDeal, List<Stake> stakes, List<Step> steps) {}
