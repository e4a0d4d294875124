package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.CardCounts;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.Words;
import io.blackjack.cli.study.CountText;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Deals through a shoe a few cards at a time, and asks for the running count after each few. */
final class CountDrill implements Drill.Subject {
    private static final int FEWEST_CARDS = 6;
    private static final int MOST_CARDS = 12;

    private final Terminal terminal;
    private final Style style;
    private final Rules rules;
    private final Count count;
    private final double pace;
    private final Random random;
    private final Deque<Card> shoe = new ArrayDeque<>();
    private List<Card> shown = List.of();
    private int tooHigh;
    private int tooLow;

    CountDrill(Terminal terminal, Rules rules, Count count, double pace, long seed) {
        this.terminal = terminal;
        this.style = terminal.style();
        this.rules = rules;
        this.count = count;
        this.pace = pace;
        this.random = new Random(seed);
    }

    @Override
    public List<String> introduction() {
        List<String> lines = new ArrayList<>(List.of("Keep the running count by " + CountText.name(count)
                + ", through a shoe of " + Words.count(rules.decks(), "deck") + "."));
        lines.addAll(CountText.tags(count));
        return lines;
    }

    @Override
    public void showNext() {
        if (shoe.size() < Math.max(MOST_CARDS, rules.shoe().total() / 4)) {
            shoe.clear();
            shoe.addAll(Cards.shuffled(rules.shoe().toList(), Seed.of(random.nextLong())));
            terminal.say("A fresh shoe. The count starts at " + Words.signed(running(List.of())) + ".");
        }
        shown = Stream.generate(shoe::remove)
                .limit(random.nextInt(FEWEST_CARDS, MOST_CARDS + 1))
                .toList();
        // As at a table, a card is gone when the next one comes, where the terminal allows that.
        boolean fleeting = style.hasColour() && pace > 0;
        for (int index = 0; index < shown.size(); index++) {
            terminal.out().print(fleeting ? "\r" + " ".repeat(4 * index) : "");
            terminal.out().print("  " + style.card(shown.get(index)));
            terminal.out().flush();

            pause();
        }
        terminal.say(fleeting ? "\r" + " ".repeat(5 * MOST_CARDS) : "");
    }

    @Override
    public String question() {
        return "What is the running count?";
    }

    @Override
    public boolean isRight(String line) {
        String typed = Words.plain(line).replace('−', '-').replace(',', '.').replace(" ", "");
        if (!typed.matches("[+-]?(\\d{1,6}(\\.\\d{1,2})?|\\.5)")) {
            throw new BlackjackException(
                    INVALID, "\"{text}\" is not a count. Write a number such as 3, -2 or 1.5.", line);
        }
        int off = new BigDecimal(typed).compareTo(running(List.of()));
        tooHigh += off > 0 ? 1 : 0;
        tooLow += off < 0 ? 1 : 0;
        if (off != 0) {
            terminal.say(style.paint(
                    Style.Colour.YELLOW,
                    "No, it is " + Words.signed(running(List.of())) + ". Go on from there. It was "
                            + Words.signed(running(shown)) + " before these:"));
            terminal.say(shown.stream()
                    .map(card -> Words.padStart(style.card(card), 5))
                    .collect(Collectors.joining()));
            terminal.say(shown.stream()
                    .map(card -> Words.padStart(
                            Words.signed(count.tags().get(Math.min(card.rank().ordinal(), 9))), 5))
                    .collect(Collectors.joining()));
        }
        return off == 0;
    }

    @Override
    public List<String> toStudy() {
        if (tooHigh + tooLow == 0) {
            return List.of("Nothing to study here. Try a quicker --pace.");
        }
        List<String> lines = new ArrayList<>(List.of(style.prose(Words.format(
                "Your count was too high %s and too low %s. Study the tags, and try a slower --pace:",
                Words.count(tooHigh, "time"), Words.count(tooLow, "time")))));
        lines.addAll(CountText.tags(count));
        return lines;
    }

    /** Ctrl-C ends the wait, and is kept for the question. */
    private void pause() {
        try {
            Thread.sleep((long) (1000 * pace));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** As it would be if some cards had not been seen. */
    private BigDecimal running(List<Card> unseenAfterAll) {
        return count.runningCount(rules, CardCounts.of(List.copyOf(shoe)).plus(unseenAfterAll));
    }
}
