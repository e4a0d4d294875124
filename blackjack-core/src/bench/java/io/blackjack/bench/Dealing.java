package io.blackjack.bench;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;

/** One seat that plays basic strategy at a table, and looks at the view after every change. */
final class Dealing {
    private static final String ADA = "Ada";
    private static final Chips BET = Chips.of(10);

    private final Chart basic;
    private Table table;
    private TableView view;

    Dealing(Rules rules) {
        basic = Analysis.basicStrategy(rules);
        table = Table.open(rules, Seed.of(1)).join(ADA, Chips.of(1_000_000_000));
    }

    static Sample rounds(Rules rules) {
        return Cost.of(1000, new Dealing(rules)::round).asRounds();
    }

    TableView round() {
        change(table.bet(ADA, BET));
        change(table.deal());
        while (view.phase().isInRound()) {
            change(table.play(ADA, basic.decide(Decision.of(view))));
        }
        return view;
    }

    private void change(Table next) {
        table = next;
        view = next.view();
    }
}
