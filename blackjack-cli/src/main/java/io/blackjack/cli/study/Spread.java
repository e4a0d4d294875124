package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The least and the most units that a counter bets. */
record Spread(int least, int most) {
    private static final Pattern TYPED = Pattern.compile("\\p{Sc}?([0-9]{1,9}) *(?:[-–:]|to) *\\p{Sc}?([0-9]{1,9})");

    /** A spread that starts higher than this was probably written in money. */
    private static final int MOST_LIKELY_LEAST = 4;

    static Spread parse(String typed) {
        Matcher ends = TYPED.matcher(typed.strip());
        if (!ends.matches()) {
            throw new BlackjackException(
                    INVALID, "\"{text}\" is not a spread. Write the least and the most units, as in 1-12.", typed);
        }
        return new Spread(Integer.parseInt(ends.group(1)), Integer.parseInt(ends.group(2)));
    }

    Optional<String> hintIfMoney() {
        return least > MOST_LIKELY_LEAST && most >= least
                ? Optional.of("A spread is in units. For bets from " + least + " to " + most
                        + " in money, write --spread 1-" + most / least + " --unit " + least + ".")
                : Optional.empty();
    }
}
