package io.blackjack.simulation;

import io.blackjack.internal.Json;
import io.blackjack.internal.JsonFields;
import io.blackjack.rules.Payout;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A report as text that reads back: one line of JSON, with the setup and every tally. */
final class ReportFormat {
    private static final int LONGEST = 16 << 20;

    /** Far above any payout's terms, and small enough for their products. */
    private static final long LARGEST_TERM = Integer.MAX_VALUE;

    private ReportFormat() {}

    static String write(Setup setup, Tally tally) {
        List<Json> cells = new ArrayList<>();
        tally.inOrder()
                .forEach((cell, rounds) -> cells.add(new Json()
                        .with("count", cell.count())
                        .with("won", cell.net().perBet().won())
                        .with("staked", cell.net().perBet().staked())
                        .with("blackjack", cell.net().blackjack())
                        .with("rounds", rounds)));
        return new Json()
                .with("format", 1)
                .with("rules", setup.rules())
                .with("seed", Long.toString(setup.seed()))
                .with("count", setup.count().map(Count::toString).orElse(""))
                .with("ramp", setup.ramp())
                .with("play", setup.play())
                .with("others", setup.others())
                .with("rounds", tally.rounds())
                .withEachWritten("tallies", cells)
                .toString();
    }

    static Report read(String text) {
        return JsonFields.readStored("report", text, LONGEST, stored -> {
            Tally tally = new Tally();
            long left = stored.count("rounds");
            for (JsonFields cell : stored.objects("tallies", fields -> fields)) {
                Payout perBet = Payout.of(
                        cell.whole("won", -LARGEST_TERM, LARGEST_TERM), cell.whole("staked", 1, LARGEST_TERM));
                long rounds = cell.whole("rounds", 1, left);
                left -= rounds;
                tally.record(
                        (int) cell.whole("count", -Tally.FURTHEST, Tally.FURTHEST),
                        new Net(perBet, cell.flag("blackjack")),
                        rounds);
            }
            if (left > 0) {
                throw JsonFields.wrong("rounds", "the sum of the tallies");
            }
            return new Report(setup(stored), tally);
        });
    }

    private static Setup setup(JsonFields stored) {
        // It is text because JavaScript would round it.
        String seed = stored.text("seed");
        if (!seed.matches("-?\\d{1,19}") || new BigInteger(seed).bitLength() >= Long.SIZE) {
            throw JsonFields.wrong("seed", "a whole number");
        }
        return new Setup(
                stored.text("rules"),
                Long.parseLong(seed),
                Optional.of(stored.text("count"))
                        .filter(tags -> !tags.isEmpty())
                        .map(Count::parse),
                Ramp.parse(stored.text("ramp")),
                stored.text("play"),
                (int) stored.whole("others", 0, Seats.MOST_OTHERS));
    }
}
