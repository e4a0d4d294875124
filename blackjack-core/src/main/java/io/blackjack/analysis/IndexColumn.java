package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.IndexPlay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Finds the index plays against one up card. Hands are weighted by how often they come off the top of the full shoe,
 * and valued in each of the {@link CountSpread}'s tilted shoes, with the best play after the first action.
 */
final class IndexColumn {
    private static final String UNSPLIT = "H S H! S! Dh Ds Rh Rs";

    /** Rarer hands would only take time. */
    private static final double RAREST = 1e-8;

    private final Rules rules;
    private final DealerHands dealer;
    private final Chart chart;
    private final CountSpread spread;
    private final String column;
    private final Map<String, CellWorth> cells = new LinkedHashMap<>();
    private final List<Member> members = new ArrayList<>();

    /** A hand that goes by a cell, and how to value what the cell may say of it. */
    private record Member(CellWorth cell, List<Card> cards, double weight, Valuation valuation) {}

    private interface Valuation {
        ToDoubleFunction<String> of(UpCard rounds, Holding holding);
    }

    IndexColumn(Rules rules, DealerHands dealer, Chart chart, CountSpread spread) {
        this.rules = rules;
        this.dealer = dealer;
        this.chart = chart;
        this.spread = spread;
        column = CardKinds.label(CardKinds.of(dealer.upCard().rank()));
    }

    List<IndexPlay> lines() {
        gather(new UpCard(rules, dealer, rules.shoe()));
        long upCard = Pool.one(CardKinds.of(dealer.upCard().rank()));
        for (int shoe = 0; shoe < CountSpread.SHOES && !members.isEmpty(); shoe++) {
            UpCard rounds = new UpCard(rules, dealer, spread.tilted.get(shoe), rules.shoe());
            for (Member member : members) {
                Holding holding = rounds.values.holdings.of(member.cards);
                member.cell.add(
                        spread.seen(holding.drawn + upCard), shoe, member.weight, member.valuation.of(rounds, holding));
            }
        }
        Map<CountSpread.Seen, double[][]> shares = new HashMap<>();
        return cells.values().stream()
                .flatMap(cell -> cell.lines(seen -> shares.computeIfAbsent(seen, spread::shares)).stream())
                .collect(ImmutableList.toList());
    }

    private void gather(UpCard rounds) {
        Weights weights = new Weights(rounds);
        for (String row : chart.rowNames()) {
            CellWorth cell =
                    new CellWorth(row, column, chart.cell(row, column), row.startsWith("rescue") ? "S Rs" : UNSPLIT);
            int total = row.startsWith("pair") ? 0 : Integer.parseInt(row.substring(row.indexOf(' ') + 1));
            if (row.startsWith("rescue")) {
                weights.afterDoubling(total)
                        .forEach((holding, weight) ->
                                add(row, cell, holding, rounds.chance * weight, IndexColumn::rescue));
            } else if (total > 0) {
                weights.met(row.startsWith("soft") ? Score.soft(total) : Score.hard(total))
                        .forEach((holding, weight) ->
                                add(row, cell, holding, rounds.chance * weight, IndexColumn::plays));
            }
        }
        CellWorth insurance = new CellWorth("insurance", column, "decline", "insure");
        for (Opening opening : rounds.openings) {
            if (opening.allows(Action.SPLIT)) {
                addPair(opening.holding, rounds.chance * opening.chance);
            }
            if (Dealer.offersInsurance(rules, dealer.upCard())) {
                add("insurance", insurance, opening.holding, rounds.chance * opening.chance, this::insurance);
            }
        }
    }

    /** One that the chart plays as its total follows that total's lines, and needs its own only to split. */
    private void addPair(Holding pair, double weight) {
        String row = "pair " + CardKinds.label(CardKinds.of(pair.hand().first().rank()));
        String basic = chart.cell(row, column);
        String total = (pair.hand().score().isSoft() ? "soft " : "hard ")
                + pair.hand().score().total();
        if (chart.rowNames().contains(total) && chart.cell(total, column).equals(basic)) {
            add(total, new CellWorth(total, column, basic, UNSPLIT), pair, weight, IndexColumn::plays);
            add(row, new CellWorth(row, column, basic, "P Rp"), pair, weight, (rounds, holding) -> {
                ToDoubleFunction<String> plays = pairPlays(rounds, holding);
                double unsplit =
                        Stream.of("H", "S", "Dh", "Rh").mapToDouble(plays).max().getAsDouble();
                return cell -> cell.equals(basic) ? unsplit : plays.applyAsDouble(cell);
            });
        } else {
            add(row, new CellWorth(row, column, basic, "P " + UNSPLIT + " Rp"), pair, weight, IndexColumn::pairPlays);
        }
    }

    private void add(String row, CellWorth ifFirst, Holding holding, double weight, Valuation valuation) {
        if (weight > RAREST) {
            members.add(new Member(
                    cells.computeIfAbsent(row, key -> ifFirst), Pool.cards(holding.drawn), weight, valuation));
        }
    }

    private static ToDoubleFunction<String> plays(UpCard rounds, Holding holding) {
        return plays(rounds, holding, 0);
    }

    private static ToDoubleFunction<String> plays(UpCard rounds, Holding holding, double split) {
        double suitGain = rounds.opening(holding).map(Opening::suitGain).orElse(0.0);
        return cell -> {
            Action first = cell.startsWith("D") ? Action.DOUBLE : Action.SURRENDER;
            if (cell.length() == 2 && holding.actions().contains(first)) {
                return rounds.best.value(holding, first);
            }
            return switch (Character.toUpperCase(cell.charAt(cell.length() - 1))) {
                case 'H' -> rounds.best.value(holding, Action.HIT) + suitGain;
                case 'P' -> split;
                default -> rounds.best.value(holding, Action.STAND);
            };
        };
    }

    /** A counter splits again only while that gains. */
    private static ToDoubleFunction<String> pairPlays(UpCard rounds, Holding pair) {
        Split once = new Split(rounds.values, rounds.best, pair, rounds.values.rules.maxHands() - 1);
        double split = rounds.opening(pair)
                .map(opening -> Math.max(rounds.value(opening, Action.SPLIT), opening.mean(once::value)))
                .orElse(-1.0);
        return plays(rounds, pair, split);
    }

    private static ToDoubleFunction<String> rescue(UpCard rounds, Holding doubled) {
        return cell -> cell.equals("Rs") ? rounds.best.gainOfRescue(doubled) : 0;
    }

    private ToDoubleFunction<String> insurance(UpCard rounds, Holding holding) {
        return cell -> cell.equals("insure") ? dealer.valueOfInsurance(rounds.values.pool, holding.drawn) : 0;
    }
}
