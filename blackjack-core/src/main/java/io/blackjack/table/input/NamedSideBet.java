package io.blackjack.table.input;

import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Rules;
import io.blackjack.table.game.BetLimits;
import java.util.Optional;

/**
 * The start of a line such as {@code side 21+3 5} or {@code perfect pairs 5}.
 *
 * @param name the side bet's name as the rules spell it
 * @param rest what was typed after it
 */
record NamedSideBet(String name, TypedLine rest) {
    /** Returns nothing for a line that is about something else, but refuses "side" before an unknown name. */
    static Optional<NamedSideBet> atStartOf(TypedLine typed, Rules rules) {
        boolean saysSide = typed.firstWord().asKeyword().equals("side");
        TypedLine line = saysSide ? typed.afterFirstWord() : typed;
        for (int end : ImmutableList.plus(line.gaps(), line.text().length())) {
            String name = line.before(end).asKeyword().replace(" + ", "+").replace(' ', '-');
            if (rules.sideBets().containsKey(name)) {
                return Optional.of(new NamedSideBet(name, line.after(end)));
            }
        }
        if (saysSide) {
            BetLimits.requireOffered(rules, line.firstWord().asKeyword());
        }
        return Optional.empty();
    }
}
