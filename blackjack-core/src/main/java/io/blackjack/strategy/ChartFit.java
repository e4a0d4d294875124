package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.OwnRuleCalls;
import io.blackjack.internal.English;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.List;
import java.util.Optional;

/** Decides whether a chart's shape can be played under some rules, and in which column a card then lies. */
final class ChartFit {
    private ChartFit() {}

    /** Says why a shape cannot be played at a table: some card or hand has no place in it, or shares one wrongly. */
    static Optional<String> faultAtATable(ChartShape shape, Rules rules) {
        if (shape.columnKind() != Column.Kind.of(rules)) {
            return Optional.of("its columns are for up-cards="
                    + shape.columnKind().ordinal() + ", and they have up-cards=" + rules.upCards());
        }
        if (CardKinds.hasStandardValues(rules) && shape.hasStandardColumns() && shape.has(Row.Kind.SOFT)) {
            return Optional.empty();
        }
        for (Rank rank : PlainCards.dealtRanks(rules)) {
            Optional<Column> column = shape.alikeCards(rank);
            if (!column.isPresent()) {
                return Optional.of("it has no column for the " + Column.nameOf(rank));
            }
            Score alone = PlainCards.score(rules, rank);
            Optional<Rank> other = column.get().ranks().stream()
                    .filter(mate -> rules.shoe().count(mate) > 0
                            && !PlainCards.score(rules, mate).equals(alone))
                    .findFirst();
            if (other.isPresent()) {
                return Optional.of("it has one column for the " + Column.nameOf(rank) + " and the "
                        + Column.nameOf(other.get()) + ", which count differently here");
            }
            if (alone.isSoft() && !shape.has(Row.Kind.SOFT)) {
                return Optional.of("it has no rows for soft hands");
            }
        }
        return Optional.empty();
    }

    /** Says why a shape cannot be valued or compiled, which also needs one column for ranks that play alike. */
    static Optional<String> fault(ChartShape shape, Rules rules) {
        Optional<String> atATable = isPlayedByPoints(shape, rules) ? Optional.empty() : faultAtATable(shape, rules);
        if (atATable.isPresent() || !CardKinds.find(rules).isPresent()) {
            return atATable;
        }
        ChartShape needed = ChartShape.of(rules);
        if (needed.has(Row.Kind.SOFT) && !shape.has(Row.Kind.SOFT)) {
            return Optional.of("it has no rows for soft hands");
        }
        Optional<Column> missing = needed.columns().stream()
                .filter(column ->
                        column.kind() != Column.Kind.UP_CARD && !shape.columns().contains(column))
                .findFirst();
        if (missing.isPresent()) {
            return Optional.of("it has no column for " + missing.get());
        }
        return needed.alikeCards().stream()
                .filter(column -> column.ranks().stream()
                                        .map(shape::alikeCards)
                                        .distinct()
                                        .count()
                                > 1
                        || !shape.alikeCards(column.rank()).isPresent())
                .findFirst()
                .map(column ->
                        "it needs one column for " + English.list(Lists.map(column.ranks(), Column::nameOf), "and"));
    }

    /** Nobody can tell what a scoring of whole cards needs, so the usual columns serve it by what a card counts. */
    static boolean isPlayedByPoints(ChartShape shape, Rules rules) {
        return !CardKinds.scoresByRanks(rules) && shape.hasStandardColumns() && rules.upCards() == 1;
    }

    /** Returns a card of the usual column for what this one counts. */
    static Card byPoints(Card card, Rules rules) {
        int points = OwnRuleCalls.score(rules, List.of(card)).total();
        return card.rank() == Rank.ACE
                ? card
                : new Card(Rank.values()[Math.max(2, Math.min(points, 10)) - 1], card.suit());
    }

    static BlackjackException refusal(String fault) {
        return new BlackjackException(
                        INVALID, "The chart does not fit these rules: " + fault + ". Start from their basic strategy.")
                .with("why", "chart-does-not-fit");
    }
}
