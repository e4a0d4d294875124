package io.blackjack.text;

import io.blackjack.analysis.Advice;
import io.blackjack.analysis.DealerOdds;
import io.blackjack.internal.English;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.strategy.Decision;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Puts the analysis into words: before a decision as advice, and after it as a review. */
final class Coaching {
    private Coaching() {}

    static String advice(Advice advice, Voice voice) {
        String chart = advice.best() == advice.basic()
                ? ", as " + advice.standard() + " says."
                : " for these exact cards, though " + advice.standard() + " says " + voice.action(advice.basic()) + ".";
        return "Best: " + voice.action(advice.best()) + chart;
    }

    static String odds(DealerOdds odds) {
        List<String> endings = new ArrayList<>();
        odds.totals().forEach((total, chance) -> endings.add(ending(total.toString(), chance)));
        if (odds.blackjack() > 0) {
            endings.add(ending("blackjack", odds.blackjack()));
        }
        if (odds.bust() > 0) {
            endings.add(ending("a bust", odds.bust()));
        }
        return "The dealer ends on " + English.list(endings, "or") + ".";
    }

    static Optional<String> review(TableView view, Advice advice, Action action, Voice voice) {
        Decision decision = Decision.of(view);
        double cost = advice.cost(action);
        if (action == advice.basic()) {
            return Optional.empty();
        }
        Turn turn = view.turn().get();
        String hand = voice.name(turn.player()) + (turn.hand().isSplit() ? ", hand " + (turn.handIndex() + 1) : "")
                + ", with " + Voice.total(turn.hand()) + " against " + voice.card(decision.upCard()) + ": ";
        String basic = voice.action(advice.basic());
        String taken = voice.action(action);
        if (cost > 0) {
            return Optional.of(hand + basic + " was better than " + taken + ". The slip costs "
                    + price(cost, turn.seat().bet()) + " on average.");
        }
        boolean better = advice.ev(action) - advice.ev(advice.basic()) > 1e-9;
        return Optional.of(hand + advice.standard() + " says " + basic + ", but " + taken + " is "
                + (better ? "better" : "as good") + " with the cards that are left.");
    }

    private static String price(double cost, Chips bet) {
        String share = twoDecimals(100 * cost) + "%";
        return bet.isZero()
                ? share + " of a win"
                : twoDecimals(cost * bet.toBigDecimal().doubleValue()) + " chips (" + share + " of the bet)";
    }

    private static String twoDecimals(double size) {
        return size < 0.005 ? "under 0.01" : String.format(Locale.ROOT, "%.2f", size);
    }

    private static String ending(String name, double chance) {
        return String.format(Locale.ROOT, "%s (%.1f%%)", name, 100 * chance);
    }
}
