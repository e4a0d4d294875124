package io.blackjack.strategy.reader;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column holds in a file that has one play to a line, as the word above it says. */
enum Title {
    HAND("(your|my|players?)?(hand|cards|total|sum|score|handtotal|handvalue|value)"
            + "|player|situation|matchup|(hand|player)vs?(dealer|upcard)"),
    /** Whether the hand is hard, soft or a pair, where that has a column of its own. */
    KIND("(hand)?(kind|type)|category|section"),
    /** A yes or a no. */
    IS_SOFT("(is)?soft|usableace"),
    IS_PAIR("(is)?pair"),
    DEALER("dealers?(up|upcard|card|shows|showing|value|total)?|up|upcard|vs|versus|against"),
    WHEN("when|if|condition|(hilo|tc)?index|count|truecount|runningcount|tc|rc|threshold"),
    /** What the chart plays where no index play holds. */
    USUAL("(basic|usual|normal|default|standard)(strategy)?(play|action|move)?|bs|insteadof|otherwise"),
    /** The index play, beside a column that might else be taken for it. */
    INSTEAD("deviation(play|action)?|departure|instead|(play|do)instead|(index|new)(play|action)|(deviate|change)to"),
    PLAY("(best|optimal|correct|recommended)?(play|action|decision|move)|do|strategy"),
    /** Row numbers, notes and whatever else has no known title. */
    OTHER(".*");

    /** Titles are compared in lower case, by their letters alone and without a remark in brackets. */
    private static final Pattern IGNORED = Pattern.compile("\\(.*|[^a-z]");

    private final Pattern words;

    Title(String words) {
        this.words = Pattern.compile(words);
    }

    static Title of(String text) {
        String letters = IGNORED.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("");
        return Stream.of(values())
                .filter(title -> title.words.matcher(letters).matches())
                .findFirst()
                .orElse(OTHER);
    }
}
