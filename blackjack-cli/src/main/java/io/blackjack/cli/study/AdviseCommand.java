package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.text.AdviceText;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import io.blackjack.text.Narrator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command {@code advise}, which values each action for a hand that is typed as options. */
@Command(name = "advise", description = "Say what each choice for a hand is worth.")
public final class AdviseCommand extends StudyCommand {
    @Option(
            names = "--hand",
            required = true,
            paramLabel = "CARDS",
            description = "Such as \"T 6\", A7, 88, 16 or \"soft 18\".")
    String hand = "";

    @Option(names = "--dealer", required = true, paramLabel = "CARD", description = "The dealer's up card.")
    String dealer = "";

    @Option(names = "--seen", paramLabel = "CARDS", description = "Other cards that are gone from the shoe.")
    String seen = "";

    @Option(
            names = "--hands",
            paramLabel = "N",
            description = "How many hands you have, if this one comes from a split.")
    int hands = 1;

    @Option(names = "--doubled", description = "The last card came from a double, and the rules have rescue.")
    boolean doubled;

    @Option(names = "--free", description = "The hand is the new one of a free split, with nothing paid on it.")
    boolean free;

    @Option(names = "--insurance", description = "Advise on insurance instead of the hand.")
    boolean insurance;

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    @Override
    public void run() {
        TypedHand typedHand = TypedHand.parse(hand, rules());
        Decision decision = decision(typedHand);
        Advice advice = terminal().compute(() -> Analysis.advise(decision));
        Optional<String> assumedSuits =
                AssumedCards.of(allCards(typedHand), decision).filter(cards -> decision.dependsOnSuits());
        Optional<String> assumedRanks = typedHand.isAssumed() ? Optional.of(ranks(decision)) : Optional.empty();
        if (json) {
            terminal().println(toJson(advice, assumedSuits.or(() -> assumedRanks)));
            return;
        }
        String dealerOdds = Narrator.plain().tell(Analysis.dealerOdds(decision));
        List<String> lines = new ArrayList<>();
        String score = decision.score() + (decision.isFree() ? ", free" : "");
        lines.add(ranks(decision) + " (" + score + ") against " + TerminalStyle.rank(decision.upCard()));
        assumedRanks.ifPresent(
                cards -> lines.add("The cards are assumed to be " + cards + ". Others of that total differ a little."));
        assumedSuits.ifPresent(cards -> lines.add("Suits matter here, and the cards are taken as " + cards + "."));
        if (decision.rules().isInfinite() && !seen.isBlank()) {
            lines.add(EdgeCommand.SEEN_AT_INFINITE_DECK);
        }
        lines.addAll(AdviceText.inUnits(decision, advice, style()));
        printRulesHeading();
        terminal().println(lines);
        terminal().printWrapped(dealerOdds);
    }

    private Decision decision(TypedHand typedHand) {
        Rules rules = rules();
        // The cards are read together, so that one without a suit takes a suit that the others leave.
        List<Card> all = Cards.parse(allCards(typedHand));
        int handSize = Cards.parse(typedHand.cards()).size();
        // This refuses a --dealer that is not exactly one card.
        Card.parse(dealer);
        List<Card> cards = all.subList(0, handSize);
        Card upCard = all.get(handSize);
        List<Card> seenCards = all.subList(handSize + 1, all.size());
        if (insurance && (hands != 1 || doubled || free)) {
            throw new BlackjackException(
                    INVALID, "Insurance comes before any split or double. Leave out --insurance, or the other.");
        }
        Decision decision = insurance ? Decision.ofInsurance(rules, cards, upCard) : Decision.of(rules, cards, upCard);
        if (hands != 1) {
            decision = decision.afterSplit(hands);
        }
        if (free) {
            decision = decision.asFreeHand();
        }
        if (doubled) {
            decision = decision.afterDouble();
        }
        return decision.withSeen(seenCards);
    }

    private String allCards(TypedHand typedHand) {
        return typedHand.cards() + " " + dealer + " " + seen;
    }

    private static String ranks(Decision decision) {
        return decision.cards().stream().map(TerminalStyle::rank).collect(Collectors.joining(" "));
    }

    /** Adds the assumed cards to the core's JSON as its last field. Their letters and digits need no escapes. */
    private static String toJson(Advice advice, Optional<String> assumedCards) {
        String advised = advice.toJson();
        return assumedCards
                .map(cards -> advised.replaceFirst("}$", ",\"assumed\":\"" + cards + "\"}"))
                .orElse(advised);
    }
}
