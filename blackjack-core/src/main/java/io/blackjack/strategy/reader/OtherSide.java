package io.blackjack.strategy.reader;

import io.blackjack.strategy.reader.IndexEntry.Condition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Reads index plays as books mean them. "13 against 2: stand at -1" names what the chart plays anyway, so its point is
 * that the hand hits below -1.
 */
public final class OtherSide {
    private static final int LOWEST_HARD_STAND = 12;
    private static final int LOWEST_SOFT_STAND = 18;

    private OtherSide() {}

    /** Turns round each entry that is the only one for its cell and would not change it. */
    public static List<IndexEntry> whereMeant(List<IndexEntry> entries, CellGrid chart, Consumer<String> listener) {
        Map<Position, Set<IndexEntry>> byCell = new HashMap<>();
        entries.forEach(entry -> entry.row()
                .ifPresent(row -> byCell.computeIfAbsent(new Position(row, entry.column()), cell -> new HashSet<>())
                        .add(entry)));
        Notes notes = new Notes();
        List<IndexEntry> meant = new ArrayList<>();
        for (IndexEntry entry : entries) {
            boolean isAlone = entry.row()
                    .map(row -> byCell.getOrDefault(new Position(row, entry.column()), Set.of())
                                    .size()
                            == 1)
                    .orElse(false);
            meant.add(isAlone && changesNothing(entry, chart) ? turnedRound(entry, notes) : entry);
        }
        notes.reportTo(listener);
        return meant;
    }

    private static boolean changesNothing(IndexEntry entry, CellGrid chart) {
        Cell usual = chart.get(entry.row().get(), entry.column());
        return entry.replacement(usual.surrenders()).map(usual::equals).orElse(usual.secondChoiceOnly() != Cell.P);
    }

    private static IndexEntry turnedRound(IndexEntry entry, Notes notes) {
        Row row = entry.row().get();
        String cell = row + " against " + entry.column().label();
        if (!entry.cell().isPresent() || !hasOneOtherPlay(row, entry.cell().get())) {
            notes.add("The chart plays so anyway, and no other play is named, so the line changes nothing", cell);
            return entry;
        }
        Cell usual = entry.cell().get();
        Optional<Cell> other = switch (usual) {
            case H -> Optional.of(Cell.S);
            case S -> Optional.of(row.isRescue() ? Cell.RS : Cell.H);
            case P -> Optional.empty();
            case DH, DS, RH, RS, RP -> Optional.of(usual.secondChoiceOnly());
        };
        Condition condition =
                new Condition(!entry.condition().atOrAbove(), entry.condition().index());
        boolean givesUpSurrender = (usual == Cell.RH || usual == Cell.RS) && !row.isRescue();
        IndexEntry turned = new IndexEntry(entry.row(), entry.column(), condition, other, givesUpSurrender);
        notes.add(
                "The chart plays so anyway, so the line is taken to be about the other side of its index",
                cell + " (" + turned.playText() + " at " + condition + ")");
        return turned;
    }

    /** Nobody stands on 11 or hits two tens. The other side of such a line is a double or a split, and a guess. */
    private static boolean hasOneOtherPlay(Row row, Cell play) {
        if (!IndexEntry.isHitOrStand(play) || row.isRescue()) {
            return true;
        }
        return !row.isPair()
                && (play == Cell.S || row.number() >= (row.kind().isSoft() ? LOWEST_SOFT_STAND : LOWEST_HARD_STAND));
    }
}
