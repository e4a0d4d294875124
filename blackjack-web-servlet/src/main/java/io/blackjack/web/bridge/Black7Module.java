package io.blackjack.web.bridge;

import io.blackjack.lastpanther.RoundEntry;
import io.blackjack.lastpanther.ScoreSheet;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/**
 * Defines what {@code black7/core.js} exports. A refusal reaches JavaScript as an {@code Error} with the same message.
 */
public final class Black7Module {
    private Black7Module() {}

    @JSExport
    public static Sheet start(String[] names) {
        return new Sheet(ScoreSheet.of(List.of(names)));
    }

    @JSExport
    public static Sheet restore(String json) {
        return new Sheet(ScoreSheet.restore(json));
    }

    @JSExport
    public static @Nullable String nameProblem(String[] names, int player) {
        return ScoreSheet.nameProblem(List.of(names), player).orElse(null);
    }

    @JSExport
    public static int minPlayers() {
        return ScoreSheet.MIN_PLAYERS;
    }

    @JSExport
    public static int maxPlayers() {
        return ScoreSheet.MAX_PLAYERS;
    }

    @JSExport
    public static int finalTotal() {
        return ScoreSheet.FINAL_TOTAL;
    }

    @JSExport
    public static boolean isLikelySlip(int score) {
        return ScoreSheet.isLikelySlip(score);
    }

    /** Wraps a {@link ScoreSheet} in the types that JavaScript can pass: arrays, strings and numbers. */
    public static final class Sheet {
        private final ScoreSheet sheet;

        private Sheet(ScoreSheet sheet) {
            this.sheet = sheet;
        }

        @JSExport
        public String[] players() {
            return sheet.players().toArray(new String[0]);
        }

        @JSExport
        public String[] winners() {
            return sheet.winners().toArray(new String[0]);
        }

        @JSExport
        public int roundCount() {
            return sheet.rounds().size();
        }

        @JSExport
        public int score(int round, int player) {
            return sheet.rounds().get(round).get(player);
        }

        @JSExport
        public int totalAfter(int round, int player) {
            return sheet.runningTotals().get(round).get(player);
        }

        @JSExport
        public int total(int player) {
            return sheet.totals().get(player);
        }

        @JSExport
        public Entry entry(String[] typed) {
            return new Entry(sheet.entry(List.of(typed)));
        }

        @JSExport
        public Sheet addRound(String[] typed) {
            return new Sheet(sheet.addRound(sheet.entry(List.of(typed)).scores()));
        }

        @JSExport
        public Sheet correctRound(int round, String[] typed) {
            return new Sheet(
                    sheet.correctRound(round, sheet.entry(List.of(typed)).scores()));
        }

        @JSExport
        public Sheet rename(int player, String name) {
            return new Sheet(sheet.rename(player, name));
        }

        @JSExport
        public Sheet takeBack() {
            return new Sheet(sheet.takeBack());
        }

        @JSExport
        public Sheet rematch() {
            return new Sheet(sheet.rematch());
        }

        @JSExport
        public int roundSum() {
            return sheet.roundSum();
        }

        @JSExport
        public boolean isOver() {
            return sheet.isOver();
        }

        @JSExport
        public String save() {
            return sheet.save();
        }
    }

    /** Wraps a {@link RoundEntry}. It gives each score as the text for an input field, or as null if there is none. */
    public static final class Entry {
        private final RoundEntry entry;

        private Entry(RoundEntry entry) {
            this.entry = entry;
        }

        @JSExport
        public @Nullable String score(int player) {
            return text(entry.score(player));
        }

        @JSExport
        public @Nullable String offer(int player) {
            return text(entry.offer(player));
        }

        @JSExport
        public @Nullable String problem(int player) {
            return entry.problem(player).orElse(null);
        }

        @JSExport
        public int remaining() {
            return entry.remaining();
        }

        private static @Nullable String text(OptionalInt score) {
            return score.isPresent() ? String.valueOf(score.getAsInt()) : null;
        }
    }
}
