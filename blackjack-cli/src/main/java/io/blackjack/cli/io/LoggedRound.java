package io.blackjack.cli.io;

import static io.blackjack.BlackjackException.Code.DAMAGED_SAVE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.history.HandRecord;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.SeatRecord;
import io.blackjack.rules.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * One line of a {@link RoundLog}: a round's record, and the fields that the console adds to it.
 *
 * @param expected for each seat and each of its decisions, the play that a coach's chart or count called for; none if
 *     there was no such coach
 */
public record LoggedRound(RoundRecord round, Origin origin, List<List<Action>> expected) {
    /** How a line came into its log, which tells whether another line is the same round. */
    public sealed interface Origin {}

    /**
     * The line was written as its round ended.
     *
     * @param run a random name for one start of the console
     * @param number which of that run's rounds it was, from 1
     */
    public record Played(String run, long number) implements Origin {}

    /** The line was added for the last round of a resumed save, which some other log may have already. */
    public record Recovered() implements Origin {}

    /** The line is a bare record, as release 0.3.0 and earlier wrote for both of those cases. */
    public record Unmarked() implements Origin {}

    static LoggedRound parse(String line) {
        RoundRecord round = RoundRecord.parse(line);
        try {
            JsonObject json = JsonParser.parseString(line).getAsJsonObject();
            return new LoggedRound(round, originOf(json), expectedOf(json));
        } catch (JsonParseException | IllegalStateException | UnsupportedOperationException | NumberFormatException e) {
            throw new BlackjackException(DAMAGED_SAVE, "Its field run, number or expected cannot be read.");
        }
    }

    /** Returns the play that was expected for one of a seat's decisions, if there was any but basic strategy. */
    public Optional<Action> expected(int seat, int decision) {
        return seat < expected.size() && decision < expected.get(seat).size()
                ? Optional.of(expected.get(seat).get(decision))
                : Optional.empty();
    }

    /**
     * Returns a hash of each seat's cards and bet beside the dealer's. A save still shows those of its last round,
     * though players may have left or bought chips since.
     */
    public long[] fingerprints() {
        return round.seats().stream().mapToLong(this::fingerprint).toArray();
    }

    /** The added fields stand before the seats, so that every whole line ends as a record does. */
    String toJson() {
        StringBuilder added = new StringBuilder();
        if (origin instanceof Played played) {
            added.append(",\"run\":\"" + played.run() + "\",\"number\":" + played.number());
        } else if (origin instanceof Recovered) {
            added.append(",\"recovered\":true");
        }
        if (!expected.isEmpty()) {
            List<List<String>> words = expected.stream()
                    .map(seat -> seat.stream().map(Action::toString).toList())
                    .toList();
            added.append(",\"expected\":").append(new Gson().toJson(words));
        }
        String json = round.toJson();
        return new StringBuilder(json)
                .insert(json.indexOf(",\"seats\":"), added)
                .toString();
    }

    private long fingerprint(SeatRecord seat) {
        List<List<Card>> hands = seat.hands().stream().map(HandRecord::cards).toList();
        String text = List.of(round.round(), round.dealerCards(), seat.player(), seat.bet(), hands)
                .toString();
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).getMostSignificantBits();
    }

    private static Origin originOf(JsonObject json) {
        if (json.has("run") && json.has("number")) {
            return new Played(json.get("run").getAsString(), json.get("number").getAsLong());
        }
        return json.has("recovered") ? new Recovered() : new Unmarked();
    }

    private static List<List<Action>> expectedOf(JsonObject json) {
        List<List<Action>> seats = new ArrayList<>();
        if (json.has("expected")) {
            for (JsonElement seat : json.get("expected").getAsJsonArray()) {
                seats.add(seat.getAsJsonArray().asList().stream()
                        .map(action -> Action.parse(action.getAsString()))
                        .toList());
            }
        }
        return seats;
    }
}
