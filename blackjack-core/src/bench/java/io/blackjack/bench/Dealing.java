package io.blackjack.bench;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.function.UnaryOperator;

/** One seat that plays basic strategy at a table, and looks at the view after every change. */
final class Dealing {
    private static final String ADA = "Ada";
    private static final Chips BET = Chips.of(10);

    private final Chart basic;
    private final UnaryOperator<Table> store;
    private Table table;
    private TableView view;

    Dealing(Rules rules) {
        this(rules, UnaryOperator.identity());
    }

    private Dealing(Rules rules, UnaryOperator<Table> store) {
        this.store = store;
        basic = Analysis.basicStrategy(rules);
        table = Table.open(rules, Seed.of(1)).join(ADA, Chips.of(1_000_000_000));
    }

    static Sample rounds(Rules rules) {
        return Cost.of(1000, new Dealing(rules)::round).asRounds();
    }

    /** A round as a server plays it, which stores the table after each change and reads it again for the next. */
    static Sample savesAndRestores(Rules rules) {
        return Cost.of(100, new Dealing(rules, changed -> Table.restore(changed.save()))::round)
                .asRounds();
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
        table = store.apply(next);
        view = table.view();
    }
}
