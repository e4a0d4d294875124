package io.blackjack.cli.drill;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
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
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Deals through a shoe a few cards at a time, and asks for the running count after each batch. For a system that goes
 * by the true count, every third question asks for that instead.
 */
final class CountDrill implements DrillTopic {
    private static final int MIN_BATCH = 6;
    private static final int MAX_BATCH = 12;
    private static final int QUESTIONS_PER_TRUE_COUNT = 3;
    private static final double LEAST_DECKS_SHOWN = 0.1;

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
    private int questionsShown;
    private boolean asksTrueCount;
    private boolean hasMissedATrueCount;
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
        asksTrueCount = !count.isRunning() && ++questionsShown % QUESTIONS_PER_TRUE_COUNT == 0;
        if (asksTrueCount) {
            terminal.println("No more cards this time. " + decksLeft() + " decks are left.");
            return;
        }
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
        return asksTrueCount ? "What is the true count, rounded down?" : "What is the running count?";
    }

    @Override
    public boolean checkAnswer(String line) {
        if (asksTrueCount) {
            return checkTrueCount(parseCount(line));
        }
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
        List<String> lines = new ArrayList<>();
        if (hasMissedATrueCount) {
            lines.add("Practise dividing by the decks left. Rounded down, 2.9 is 2 and -0.4 is -1.");
        }
        if (timesTooHigh + timesTooLow == 0) {
            return lines.isEmpty() ? List.of("Nothing to study here. Try a quicker --pace.") : lines;
        }
        lines.add(style.wrap(Phrases.format(
                "Your count was too high %s and too low %s. Study the tags, and try a slower --pace:",
                Phrases.count(timesTooHigh, "time"), Phrases.count(timesTooLow, "time"))));
        lines.addAll(CountText.tagTable(count));
        return lines;
    }

    /** The answer goes by the decks as they were shown. One with decimals is rounded down too. */
    private boolean checkTrueCount(BigDecimal answer) {
        BigDecimal right = runningCount().divide(decksLeft(), 0, RoundingMode.FLOOR);
        boolean isRight = answer.setScale(0, RoundingMode.FLOOR).compareTo(right) == 0;
        if (!isRight) {
            hasMissedATrueCount = true;
            terminal.printWrapped(
                    Colour.YELLOW,
                    "No, it is " + Phrases.signed(right) + ": the running count of " + Phrases.signed(runningCount())
                            + ", divided by " + decksLeft() + " and rounded down.");
        }
        return isRight;
    }

    private BigDecimal decksLeft() {
        double decks = (double) shoe.size() * rules.decks() / rules.shoe().total();
        return Phrases.rounded(Math.max(decks, LEAST_DECKS_SHOWN), 1);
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
        BigDecimal beforeBatch = count.runningCount(
                rules, Pile.of(Stream.concat(batch.stream(), shoe.stream()).toList()));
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
        return count.tags().get(card.rank().points() - 1);
    }

    private BigDecimal runningCount() {
        return count.runningCount(rules, unseen());
    }

    private Pile unseen() {
        return Pile.of(List.copyOf(shoe));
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
