package io.blackjack.web;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What happened at a table after some version, as it is stored and sent.
 *
 * @param events in JSON, in order; a text may hold several, with commas between
 * @param results the JSON of each round that was finished, the oldest first
 * @param isComplete whether these are all the events after that version
 */
record History(List<String> events, List<String> results, boolean isComplete) {
    /** The changes of this many rounds are kept beside the one in view. */
    private static final int EARLIER_ROUNDS = 3;

    /** However few rounds are dealt, no more versions are kept than this. */
    private static final int MOST_VERSIONS = 400;

    static History of(Change change) {
        return new History(
                change.events().stream()
                        .map(event -> ViewJson.of(event, change.table().rules()))
                        .toList(),
                change.finishedRounds().stream().map(ViewJson::of).toList(),
                true);
    }

    /** Stores this as the history of one change, and deletes what is old and is no seat's last result. */
    void append(Connection connection, StoredTable table, Change change) throws SQLException {
        long round = change.table().view().round();
        Sql.update(
                connection,
                "INSERT INTO blackjack_changes (table_id, version, since, round, events, result) VALUES (?, ?,"
                        + " ?, ?, ?, ?)",
                table.id(),
                table.version(),
                change.since(),
                round,
                String.join(",", events),
                String.join(",", results));
        String lastResults = table.notes().seats().values().stream()
                .map(seat -> ", " + seat.lastResult())
                .collect(Collectors.joining());
        Sql.update(
                connection,
                "DELETE FROM blackjack_changes WHERE table_id = ? AND (round < ? OR version <= ?) AND"
                        + " version NOT IN (-1"
                        + lastResults + ")",
                table.id(),
                round - EARLIER_ROUNDS,
                table.version() - MOST_VERSIONS);
    }

    /**
     * Reads the rows of the changes after a version, in order. Where some are missing, only the events after that gap
     * count.
     */
    static History read(ResultSet row, StoredTable table, long since) throws SQLException {
        List<String> events = new ArrayList<>();
        List<String> results = new ArrayList<>();
        long reached = since;
        boolean isComplete = true;
        while (row.next()) {
            if (row.getLong("since") != reached) {
                isComplete = false;
                events.clear();
            }
            reached = row.getLong("version");
            events.add(row.getString("events"));
            results.add(row.getString("result"));
        }
        return new History(events, results, isComplete && reached == table.version());
    }
}
