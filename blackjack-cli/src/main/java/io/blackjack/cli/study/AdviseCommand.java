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

    @Option(
            names = "--dealer",
            paramLabel = "CARD",
            description = "The dealer's up card; with up-cards=2 both, or their total; with up-cards=0 none.")
    String dealer = "";

    @Option(names = "--seen", paramLabel = "CARDS", description = "Other cards that are gone from the shoe.")
    String seen = "";

    @Option(
            names = "--hands",
            paramLabel = "N",
            description = "How many hands you have, if this one comes from a split.")
    int hands = 1;

    @Option(names = "--doubled", description = "The hand has doubled, and may be rescued or may hit.")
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
        Optional<String> assumedRanks = typedHand.isAssumed() ? Optional.of(ranks(decision.cards())) : Optional.empty();
        if (json) {
            terminal().println(toJson(advice, assumedSuits.or(() -> assumedRanks)));
            return;
        }
        String dealerOdds = Narrator.plain().tell(Analysis.dealerOdds(decision));
        List<String> lines = new ArrayList<>();
        String score = decision.score() + (decision.isFree() ? ", free" : "");
        lines.add(ranks(decision.cards()) + " (" + score + ") against "
                + (decision.upCards().isEmpty() ? "hidden cards" : ranks(decision.upCards())));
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
        int shown = Cards.parse(upCards()).size();
        if (shown != rules.upCards()) {
            throw new BlackjackException(
                    INVALID,
                    switch (rules.upCards()) {
                        case 0 -> "The dealer shows no card under these rules. Leave out --dealer.";
                        case 1 -> "Give the dealer's one up card, as in --dealer T.";
                        default -> "Give both of the dealer's cards or their total, as in --dealer \"T 6\".";
                    });
        }
        List<Card> cards = all.subList(0, handSize);
        List<Card> upCards = all.subList(handSize, handSize + shown);
        List<Card> seenCards = all.subList(handSize + shown, all.size());
        if (insurance && shown != 1) {
            throw new BlackjackException(INVALID, "These rules have no insurance.");
        }
        if (insurance && (hands != 1 || doubled || free)) {
            throw new BlackjackException(
                    INVALID, "Insurance comes before any split or double. Leave out --insurance, or the other.");
        }
        Decision decision =
                insurance ? Decision.ofInsurance(rules, cards, upCards.get(0)) : Decision.of(rules, cards, upCards);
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
        return typedHand.cards() + " " + upCards() + " " + seen;
    }

    private String upCards() {
        return rules().upCards() == 2 ? TypedHand.parse(dealer, rules()).cards() : dealer;
    }

    private static String ranks(List<Card> cards) {
        return cards.stream().map(TerminalStyle::rank).collect(Collectors.joining(" "));
    }

    /** Adds the assumed cards to the core's JSON as its last field. Their letters and digits need no escapes. */
    private static String toJson(Advice advice, Optional<String> assumedCards) {
        String advised = advice.toJson();
        return assumedCards
                .map(cards -> advised.replaceFirst("}$", ",\"assumed\":\"" + cards + "\"}"))
                .orElse(advised);
    }
}
