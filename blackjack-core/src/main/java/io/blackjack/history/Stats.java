package io.blackjack.history;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Json;
import io.blackjack.internal.Lists;
import io.blackjack.internal.PlayerNames;
import io.blackjack.internal.stored.JsonFields;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What rounds add up to, for each player. A player is known by their name in any letter case, as at a table. The order
 * in which rounds are added and statistics are merged makes no difference.
 */
public final class Stats {
    private static final Stats NONE = new Stats(0, new TreeMap<>());

    /** This leaves room for some hundred thousand players. */
    private static final int LONGEST = 1 << 26;

    private final long rounds;
    private final SortedMap<String, PlayerStats> players;

    private Stats(long rounds, SortedMap<String, PlayerStats> players) {
        this.rounds = rounds;
        this.players = players;
    }

    /** {@return the statistics of no rounds} */
    public static Stats none() {
        return NONE;
    }

    /**
     * Reads what {@link #toJson()} wrote, in this release or an earlier one.
     *
     * @param json the statistics
     * @return equal statistics
     * @throws BlackjackException {@code DAMAGED_SAVE} or {@code NEWER_SAVE}
     */
    public static Stats parse(String json) {
        return JsonFields.readStored(
                "record of statistics",
                json,
                LONGEST,
                1,
                read -> NONE.plus(read.count("rounds"), read.objects("players", PlayerStats::read)));
    }

    /**
     * Adds a round. It takes time in proportion to the players that are known.
     *
     * @param round its record
     * @return the statistics with it
     */
    public Stats plus(RoundRecord round) {
        return plus(1, Lists.map(round.seats(), PlayerStats::of));
    }

    /**
     * Adds the rounds that a change finished.
     *
     * @param finishedRounds {@link Table#finishedRounds()}
     * @return the statistics with them
     */
    public Stats plus(List<TableView> finishedRounds) {
        Stats sum = this;
        for (TableView finished : finishedRounds) {
            sum = sum.plus(RoundRecord.of(finished));
        }
        return sum;
    }

    /**
     * Joins the statistics of different rounds, such as those of two tables.
     *
     * @param other the statistics of other rounds
     * @return the statistics of both
     */
    public Stats merge(Stats other) {
        return plus(other.rounds, other.players());
    }

    /** {@return how many rounds there were} */
    public long rounds() {
        return rounds;
    }

    /** {@return everybody who was dealt into any of them, in the order of their names} */
    public List<PlayerStats> players() {
        return List.copyOf(players.values());
    }

    /**
     * Looks up one player.
     *
     * @param player a name in any letter case
     * @return their figures, which are all 0 if they have not played
     */
    public PlayerStats player(String player) {
        return players.getOrDefault(PlayerNames.folded(player), PlayerStats.none(player));
    }

    /** {@return one line of ASCII JSON; later releases may add fields} */
    public String toJson() {
        return new Json()
                .with("format", 1)
                .with("rounds", rounds)
                .with("players", Lists.map(players(), PlayerStats::json))
                .toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Stats stats && rounds == stats.rounds && players.equals(stats.players);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rounds, players);
    }

    /** {@return the same as {@link #toJson()}} */
    @Override
    public String toString() {
        return toJson();
    }

    private Stats plus(long moreRounds, List<PlayerStats> more) {
        SortedMap<String, PlayerStats> sum = new TreeMap<>(players);
        more.forEach(player -> sum.merge(PlayerNames.folded(player.player()), player, PlayerStats::plus));
        return new Stats(rounds + moreRounds, sum);
    }
}
