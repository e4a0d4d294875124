package io.blackjack.text;

import io.blackjack.Messages;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.DealerOdds;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.table.Phase;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import io.blackjack.table.seats.SeatRefusals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Puts the analysis into words: before a decision as advice, and after it as a review. */
final class Coaching {
    /** An action that is better than basic strategy's by less than this is only as good. */
    private static final double LEAST_GAIN = 1e-9;

    private static final BigDecimal HUNDREDTH = new BigDecimal("0.01");

    private final Wording wording;
    private final Messages words;

    Coaching(Wording wording) {
        this.wording = wording;
        this.words = wording.words();
    }

    String advise(Advice advice) {
        String best = wording.action(advice.best());
        if (advice.unaffordable().isPresent()) {
            String better = wording.action(advice.unaffordable().get());
            return words.text("advice.unaffordable", Map.of("best", best, "better", better));
        }
        String differs = advice.isRounded() ? "advice.differs-at-this-bet" : "advice.differs";
        return words.text(
                advice.best() == advice.basic() ? "advice.agrees" : differs,
                Map.of("best", best, "basic", wording.action(advice.basic()), "standard", standardOf(advice)));
    }

    /**
     * An advice's values are shares of the first bet, and those of insurance are for that bet alone. Even money is told
     * for the whole hand, since its point is a sure win of the bet.
     */
    String weigh(TableView view, Advice advice) {
        Turn turn = turnOf(view);
        double bet = turn.bet().doubleValue();
        if (bet == 0) {
            return values("values.without-bets", advice, advice::ev);
        }
        if (turn.isEvenMoney()) {
            return values("values.hand", advice, action -> bet * (1 + advice.ev(action) - advice.ev(Action.INSURE)));
        }
        String key = view.phase() == Phase.INSURANCE ? "values.insurance" : "values.hand";
        return values(key, advice, action -> bet * advice.ev(action));
    }

    String tell(DealerOdds odds) {
        List<String> endings = new ArrayList<>();
        odds.totals()
                .forEach((total, chance) -> endings.add(
                        words.text("odds.total", Map.of("total", total, "percent", rounded(100 * chance, 1)))));
        if (odds.blackjack() > 0) {
            endings.add(words.text("odds.blackjack", Map.of("percent", rounded(100 * odds.blackjack(), 1))));
        }
        if (odds.charlie() > 0) {
            endings.add(words.text("odds.charlie", Map.of("percent", rounded(100 * odds.charlie(), 1))));
        }
        if (odds.bust() > 0) {
            endings.add(words.text("odds.bust", Map.of("percent", rounded(100 * odds.bust(), 1))));
        }
        return words.text("odds.dealer", Map.of("endings", words.oneOf(endings)));
    }

    Optional<String> review(TableView view, Advice advice, Action action) {
        Turn turn = turnOf(view);
        List<String> upCards = Lists.map(view.dealer().cards(), wording::card);
        double cost = advice.cost(action);
        if (action == advice.basic()) {
            return Optional.empty();
        }

        String player = turn.seat().hands().size() > 1
                ? wording.about(turn.player(), "review.split-hand", Map.of("hand", turn.handIndex() + 1))
                : wording.name(turn.player());
        Map<String, ?> values = Map.of(
                "player", player,
                "total", wording.total(turn.hand()),
                "card", upCards.isEmpty() ? words.text("name.hidden-cards") : String.join(" ", upCards),
                "basic", wording.action(advice.basic()),
                "action", wording.action(action),
                "standard", standardOf(advice));
        if (advice.isMistake(action)) {
            return Optional.of(words.text("review.mistake", values) + " " + price(cost, turn.bet()));
        }
        boolean better = advice.ev(action) - advice.ev(advice.basic()) > LEAST_GAIN;
        String whyBetter = advice.isRounded() ? "review.better-at-this-bet" : "review.better";
        return Optional.of(words.text(better ? whyBetter : "review.as-good", values));
    }

    /** Lists each action with its value, the best first. */
    private String values(String key, Advice advice, ToDoubleFunction<Action> valueOf) {
        List<String> values = advice.evs().keySet().stream()
                .sorted(Comparator.comparingDouble(valueOf).reversed())
                .map(action -> words.text(
                        "values.item",
                        Map.of("action", wording.action(action), "value", signed(valueOf.applyAsDouble(action)))))
                .collect(Collectors.toList());
        return words.text(key, Map.of("values", words.allOf(values)));
    }

    private String standardOf(Advice advice) {
        return advice.standard().name().orElseGet(() -> words.text("advice.basic-strategy"));
    }

    private String price(double cost, Chips bet) {
        Object percent = twoDecimals(100 * cost);
        return bet.isZero()
                ? words.text("review.cost-without-bets", Map.of("percent", percent))
                : words.text(
                        "review.cost", Map.of("amount", twoDecimals(cost * bet.doubleValue()), "percent", percent));
    }

    /** Returns a number, or the words for one that would be rounded to nothing. */
    private Object twoDecimals(double size) {
        BigDecimal rounded = rounded(size, 2);
        return rounded.signum() == 0 ? words.text("number.under", Map.of("number", HUNDREDTH)) : rounded;
    }

    private String signed(double value) {
        BigDecimal rounded = rounded(value, 2);
        return (rounded.signum() > 0 ? "+" : "") + words.number(rounded);
    }

    private static BigDecimal rounded(double value, int decimals) {
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    }

    private static Turn turnOf(TableView view) {
        return view.turn().orElseThrow(() -> SeatRefusals.noDecision(view.phase()));
    }
}
