package io.blackjack.simulation;

import io.blackjack.rules.Rules;
import java.util.Optional;

/** What a report must know of its simulation, and what two reports must share to be merged. */
record Setup(Rules rules, long seed, Optional<Count> count, Ramp ramp) {}
