package io.blackjack.analysis;

import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;

import io.blackjack.internal.Nullable;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Rules;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps the studies of the rules used most recently. Threads that want the same one wait for it; others do not. */
final class Studies {
    /** Bounds the memory, however many different rules a server is asked about. */
    static final int KEPT = 16;

    private static final String NO_BEARING = "bets=none,chip=1,penetration=0,insurance=no,seats=7,"
            + "perfect-pairs=none,21+3=none,lucky-ladies=none,own-side-bets=none";

    /** Most programs ask about one game, and dropping the keys with no bearing takes longer than many a hint. */
    private volatile Map.@Nullable Entry<Rules, Study> lastAsked;

    private final Map<Rules, Slot> slots = new LinkedHashMap<>(KEPT, 0.75f, true);

    private static final class Slot {
        private @Nullable Study study;

        synchronized Study study(Rules rules) {
            if (study == null) {
                study = new Study(rules);
            }
            return study;
        }
    }

    Study of(Rules rules) {
        if (!rules.scoringName().equals("standard")) {
            throw Refusal.of(
                    UNSUPPORTED_SCORING,
                    "Exact odds and basic strategy need scoring=standard, not {scoring}."
                            + " Other scoring can be simulated with a chart or a strategy of your own.",
                    rules.scoringName());
        }
        if (rules.payoutRule().isPresent()) {
            throw Refusal.of(
                    UNSUPPORTED_RULE,
                    "Exact odds cannot follow the payout rule {name}. It can be simulated.",
                    rules.payoutRuleName().get());
        }
        Map.Entry<Rules, Study> last = lastAsked;
        if (last == null || !last.getKey().equals(rules)) {
            Rules thatMatter = rules.with(NO_BEARING);
            last = Map.entry(rules, slot(thatMatter).study(thatMatter));
            lastAsked = last;
        }
        return last.getValue();
    }

    private synchronized Slot slot(Rules rules) {
        Slot slot = slots.computeIfAbsent(rules, key -> new Slot());
        if (slots.size() > KEPT) {
            slots.remove(slots.keySet().iterator().next());
        }
        return slot;
    }
}
