package io.blackjack.history;

import io.blackjack.internal.Json;
import io.blackjack.internal.stored.JsonFields;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;

/** What one player's rounds add up to. A round is won, drawn or lost by its {@link SeatRecord#outcome()}. */
public final class PlayerStats {
    private final String player;
    private final long wins;
    private final long draws;
    private final long losses;
    private final long blackjacks;
    private final Chips wagered;
    private final Chips net;

    private PlayerStats(String player, long wins, long draws, long losses, long blackjacks, Chips wagered, Chips net) {
        this.player = player;
        this.wins = wins;
        this.draws = draws;
        this.losses = losses;
        this.blackjacks = blackjacks;
        this.wagered = wagered;
        this.net = net;
    }

    static PlayerStats none(String player) {
        return new PlayerStats(player, 0, 0, 0, 0, Chips.ZERO, Chips.ZERO);
    }

    static PlayerStats of(SeatRecord seat) {
        return new PlayerStats(
                seat.player(),
                seat.outcome() == Outcome.WIN ? 1 : 0,
                seat.outcome() == Outcome.DRAW ? 1 : 0,
                seat.outcome() == Outcome.LOSE ? 1 : 0,
                seat.hands().stream().filter(HandRecord::isBlackjack).count(),
                seat.bet(),
                seat.net());
    }

    static PlayerStats read(JsonFields json) {
        return new PlayerStats(
                name(json),
                json.count("wins"),
                json.count("draws"),
                json.count("losses"),
                json.count("blackjacks"),
                Chips.of(json.number("wagered")),
                Chips.of(json.number("net")));
    }

    /** {@return how many rounds they were dealt into} */
    public long rounds() {
        return wins + draws + losses;
    }

    /** {@return the player's name} */
    public String player() {
        return player;
    }

    /** {@return how many rounds they won} */
    public long wins() {
        return wins;
    }

    /** {@return how many rounds they drew} */
    public long draws() {
        return draws;
    }

    /** {@return how many rounds they lost} */
    public long losses() {
        return losses;
    }

    /** {@return how many blackjacks they had, paid or not} */
    public long blackjacks() {
        return blackjacks;
    }

    /** {@return the sum of their first bets} */
    public Chips wagered() {
        return wagered;
    }

    /** {@return their profit or loss} */
    public Chips net() {
        return net;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PlayerStats stats && toString().equals(stats.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** {@return this part of {@link Stats#toJson()}} */
    @Override
    public String toString() {
        return json().toString();
    }

    PlayerStats plus(PlayerStats other) {
        return new PlayerStats(
                // The spelling that sorts first is kept, so that the order of adding makes no difference.
                player.compareTo(other.player) <= 0 ? player : other.player,
                wins + other.wins,
                draws + other.draws,
                losses + other.losses,
                blackjacks + other.blackjacks,
                wagered.plus(other.wagered),
                net.plus(other.net));
    }

    Json json() {
        return new Json()
                .with("player", player)
                .with("rounds", rounds())
                .with("wins", wins)
                .with("draws", draws)
                .with("losses", losses)
                .with("blackjacks", blackjacks)
                .with("wagered", wagered.toBigDecimal())
                .with("net", net.toBigDecimal());
    }

    static String name(JsonFields json) {
        String name = json.text("player");
        if (name.isEmpty() || name.chars().anyMatch(Character::isISOControl)) {
            throw JsonFields.wrong("player", "a name");
        }
        return name;
    }
}
