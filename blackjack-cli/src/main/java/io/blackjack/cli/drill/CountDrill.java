package io.blackjack.cli.drill;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.CardCounts;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Seed;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.cli.io.TypedText;
import io.blackjack.cli.text.CountText;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Deals through a shoe a few cards at a time, and asks for the running count after each batch. */
final class CountDrill implements DrillTopic {
    private static final int MIN_BATCH = 6;
    private static final int MAX_BATCH = 12;

    /** The most columns that a card takes with the gap before it, as in "  10H". */
    private static final int CARD_WIDTH = 5;

    /** How many columns further right each card appears when cards are shown one at a time. */
    private static final int CARD_STEP = 4;

    private final Terminal terminal;
    private final TerminalStyle style;
    private final Rules rules;
    private final Count count;
    private final double secondsPerCard;
    private final Random random;
    private final Deque<Card> shoe = new ArrayDeque<>();
    private List<Card> batch = List.of();
    private int timesTooHigh;
    private int timesTooLow;

    CountDrill(Terminal terminal, Rules rules, Count count, double secondsPerCard, Random random) {
        this.terminal = terminal;
        this.style = terminal.style();
        this.rules = rules;
        this.count = count;
        this.secondsPerCard = secondsPerCard;
        this.random = random;
    }

    @Override
    public List<String> introduction() {
        List<String> lines = new ArrayList<>();
        lines.add("Keep the running count by " + CountText.name(count) + ", through a shoe of "
                + Phrases.count(rules.decks(), "deck") + ".");
        lines.addAll(CountText.tagTable(count));
        return lines;
    }

    @Override
    public void showNext() {
        int quarterOfTheShoe = rules.shoe().total() / 4;
        if (shoe.size() < Math.max(MAX_BATCH, quarterOfTheShoe)) {
            shoe.clear();
            shoe.addAll(Cards.shuffled(rules.shoe().toList(), Seed.of(random.nextLong())));
            terminal.println("A fresh shoe. The count starts at " + Phrases.signed(runningCount()) + ".");
        }
        batch = Stream.generate(shoe::remove)
                .limit(random.nextInt(MIN_BATCH, MAX_BATCH + 1))
                .toList();
        showBatch();
    }

    @Override
    public String question() {
        return "What is the running count?";
    }

    @Override
    public boolean checkAnswer(String line) {
        int comparison = parseCount(line).compareTo(runningCount());
        if (comparison == 0) {
            return true;
        }
        if (comparison > 0) {
            timesTooHigh++;
        } else {
            timesTooLow++;
        }
        explainBatch();
        return false;
    }

    @Override
    public List<String> studyAdvice() {
        if (timesTooHigh + timesTooLow == 0) {
            return List.of("Nothing to study here. Try a quicker --pace.");
        }
        List<String> lines = new ArrayList<>();
        lines.add(style.wrap(Phrases.format(
                "Your count was too high %s and too low %s. Study the tags, and try a slower --pace:",
                Phrases.count(timesTooHigh, "time"), Phrases.count(timesTooLow, "time"))));
        lines.addAll(CountText.tagTable(count));
        return lines;
    }

    /** Where the terminal allows it, each card is wiped when the next one comes, so that it must be counted at once. */
    private void showBatch() {
        boolean wipesCards = style.hasColour() && secondsPerCard > 0;
        PrintWriter out = terminal.out();
        for (int index = 0; index < batch.size(); index++) {
            if (wipesCards) {
                out.print("\r" + " ".repeat(CARD_STEP * index));
            }
            out.print("  " + style.card(batch.get(index)));
            out.flush();
            pause();
        }
        terminal.println(wipesCards ? "\r" + " ".repeat(CARD_WIDTH * MAX_BATCH) : "");
    }

    private void pause() {
        try {
            Thread.sleep((long) (1000 * secondsPerCard));
        } catch (InterruptedException e) {
            // Ctrl-C skips the remaining pauses, and then ends the drill at its question.
            Thread.currentThread().interrupt();
        }
    }

    /** Prints the right count, and the batch again with each card's tag under it. */
    private void explainBatch() {
        BigDecimal beforeBatch = count.runningCount(rules, unseen().plus(batch));
        terminal.println(style.paint(
                Colour.YELLOW,
                "No, it is " + Phrases.signed(runningCount()) + ". Go on from there. It was "
                        + Phrases.signed(beforeBatch) + " before these:"));
        terminal.println(batchRow(style::card));
        terminal.println(batchRow(card -> Phrases.signed(tagOf(card))));
    }

    private String batchRow(Function<Card, String> cell) {
        return batch.stream()
                .map(card -> Layout.padStart(cell.apply(card), CARD_WIDTH))
                .collect(Collectors.joining());
    }

    /** The tags are in the order of the ranks, and the picture cards share the ten's. */
    private BigDecimal tagOf(Card card) {
        return count.tags().get(Math.min(card.rank().ordinal(), Rank.TEN.ordinal()));
    }

    private BigDecimal runningCount() {
        return count.runningCount(rules, unseen());
    }

    private CardCounts unseen() {
        return CardCounts.of(List.copyOf(shoe));
    }

    /** Reads a number, which may have a typographic minus sign or a decimal comma. */
    private static BigDecimal parseCount(String line) {
        String typed =
                TypedText.normalize(line).replace('−', '-').replace(',', '.').replace(" ", "");
        if (!typed.matches("[+-]?(\\d{1,6}(\\.\\d{1,2})?|\\.5)")) {
            throw new BlackjackException(
                    INVALID, "\"{text}\" is not a count. Write a number such as 3, -2 or 1.5.", line);
        }
        return new BigDecimal(typed);
    }
}
