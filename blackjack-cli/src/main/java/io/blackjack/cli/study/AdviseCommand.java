package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cli.io.Style;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import io.blackjack.text.Narrator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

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

    @Option(names = "--insurance", description = "Advise on insurance instead of the hand.")
    boolean insurance;

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    @Override
    public void run() {
        Decision decision = decision();
        Advice advice = Analysis.advise(decision);
        Optional<String> assumed = TypedCards.takenAs(typed(), decision.rules().shoe(), decision.unseenCards())
                .filter(taken -> decision.dependsOnSuits());
        String held = decision.cards().stream().map(Style::rank).collect(Collectors.joining(" "));
        if (json) {
            // A list of cards needs no escapes.
            terminal()
                    .say(assumed.or(() -> Optional.of(held).filter(cards -> hand().isAssumed()))
                            .map(cards -> advice.toJson().replaceFirst("}$", ",\"assumed\":\"" + cards + "\"}"))
                            .orElseGet(advice::toJson));
            return;
        }
        String odds = Narrator.plain().tell(Analysis.dealerOdds(decision));
        introduceRules();
        terminal().say(held + " (" + decision.score() + ") against " + Style.rank(decision.upCard()));
        if (hand().isAssumed()) {
            terminal().say("The cards are assumed to be " + held + ". Others of that total differ a little.");
        }
        assumed.ifPresent(cards -> terminal().say("Suits matter here, and the cards are taken as " + cards + "."));
        terminal().say(AdviceText.of(advice, terminal().style()));
        terminal().say(terminal().style().prose(odds));
    }

    private TypedHand hand() {
        return TypedHand.of(hand, rules());
    }

    private String typed() {
        return hand().cards() + " " + dealer + " " + seen;
    }

    private Decision decision() {
        Rules rules = rules();
        // Read together, so that a card without a suit takes one that the others leave.
        List<Card> all = Cards.parse(typed());
        int size = Cards.parse(hand().cards()).size();
        Card.parse(dealer);
        List<Card> cards = all.subList(0, size);
        Card upCard = all.get(size);
        if (insurance && (hands != 1 || doubled)) {
            throw new BlackjackException(
                    INVALID, "Insurance comes before any split or double. Leave out --insurance, or the other.");
        }
        Decision first = insurance ? Decision.ofInsurance(rules, cards, upCard) : Decision.of(rules, cards, upCard);
        Decision split = hands == 1 ? first : first.afterSplit(hands);
        return (doubled ? split.afterDouble() : split).withSeen(all.subList(size + 1, all.size()));
    }
}
