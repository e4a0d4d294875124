package io.blackjack.strategy.reader;

import io.blackjack.internal.Lists;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.IndexPlay;
import io.blackjack.strategy.IndexPlay.Choice;
import io.blackjack.strategy.IndexPlay.Condition;
import io.blackjack.strategy.Row;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads index plays as books mean them. "13 against 2: stand at -1" names what the chart plays anyway, so its point is
 * that the hand hits below -1. A line that names a hit or ends in "!" is never turned round: it may be meant for a
 * table whose chart surrenders or doubles there.
 */
final class OtherSide {
    private OtherSide() {}

    /** A cell's lines answer two questions apart from each other: whether to surrender, and what to do otherwise. */
    private record Question(Optional<Row> row, Column column, boolean isSurrender) {
        static Question of(IndexPlay play) {
            boolean isRescue = play.row().filter(Row::isRescue).isPresent();
            return new Question(play.row(), play.column(), play.choice().isAboutSurrender() && !isRescue);
        }
    }

    /** Turns round each play that is the only one for its question, and would not change its cell. */
    static List<IndexPlay> whereMeant(List<ReadPlay> lines, Chart chart, Notes notes) {
        Map<Question, Set<IndexPlay>> byQuestion = new HashMap<>();
        lines.forEach(line -> byQuestion
                .computeIfAbsent(Question.of(line.play()), question -> new HashSet<>())
                .add(line.play()));
        return Lists.map(lines, line -> {
            IndexPlay play = line.play();
            boolean isAlone =
                    byQuestion.getOrDefault(Question.of(play), Set.of()).size() == 1;
            return isAlone && !play.isInsurance() && changesNothing(play, chart) ? turnedRound(line, notes) : play;
        });
    }

    private static boolean changesNothing(IndexPlay play, Chart chart) {
        Cell usual = chart.cell(play.row().get(), play.column());
        return IndexPlay.cellUnder(play.row().get(), usual, List.of(play.choice()))
                .map(usual::equals)
                .orElse(usual.secondChoiceOnly() != Cell.SPLIT);
    }

    private static IndexPlay turnedRound(ReadPlay line, Notes notes) {
        IndexPlay play = line.play();
        Row row = play.row().get();
        String cell = row + " against " + play.column();
        Optional<Choice> other = line.isInsisted() ? Optional.empty() : opposite(row, play.choice());
        if (!other.isPresent()) {
            notes.add("The chart plays so anyway, and no other play is named, so the line changes nothing", cell);
            return play;
        }
        Condition condition = new Condition(!play.condition().atOrAbove(), play.index());
        notes.add(
                "The chart plays so anyway, so the line is taken to be about the other side of its index",
                cell + " (" + other.get() + " at " + condition + ")");
        return IndexPlay.of(row, play.column(), condition, other.get());
    }

    /** Nobody hits two tens: the other side of a pair's stand is a split or a hit, and a guess. */
    private static Optional<Choice> opposite(Row row, Choice choice) {
        if (row.isRescue()) {
            return Optional.of(choice == Choice.STAND ? Choice.SURRENDER_OR_STAND : Choice.STAND);
        }
        return switch (choice) {
            case STAND -> row.isPair() ? Optional.empty() : Optional.of(Choice.HIT);
            case DOUBLE_OR_HIT -> Optional.of(Choice.HIT);
            case DOUBLE_OR_STAND -> Optional.of(Choice.STAND);
            case SURRENDER_OR_HIT -> Optional.of(Choice.HIT_WITHOUT_SURRENDER);
            case SURRENDER_OR_STAND -> Optional.of(Choice.STAND_WITHOUT_SURRENDER);
            case SURRENDER_OR_SPLIT -> Optional.of(Choice.SPLIT);
            case SPLIT -> Optional.of(Choice.NO_SPLIT);
            case HIT, HIT_WITHOUT_SURRENDER, STAND_WITHOUT_SURRENDER, NO_SPLIT, INSURE -> Optional.empty();
        };
    }
}
