package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.internal.Hand;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.ScoringStrategy;
import java.math.BigDecimal;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The fields of a save, one to a line and in a fixed order. Every later release must read what this one writes. */
final class SaveFormat {
    /** Leaves a count room to rise for ever. */
    private static final long MOST = Long.MAX_VALUE / 2;

    private final Deque<String> lines;

    private SaveFormat(List<String> lines) {
        this.lines = new ArrayDeque<>(lines);
    }

    static String write(State state) {
        Shoe shoe = state.shoe();
        List<String> lines = new ArrayList<>(List.of(
                line("rules", everyKey(state.rules())),
                line("version", state.version()),
                line("round", state.round()),
                line("phase", state.phase()),
                line("turn", state.turnId()),
                line("void", state.voided()),
                line("seed", shoe.seed().toHex()),
                line("shoe", shoe.number()),
                line("top", Cards.format(shoe.top())),
                line("refilled", shoe.refilled()),
                line("dealt", shoe.dealt()),
                line("dealer", Cards.format(state.dealer().cards()))));
        for (Seat seat : state.seats()) {
            lines.add(line("seat", URLEncoder.encode(seat.player(), UTF_8)));
            lines.add(line("chips", seat.chips()));
            lines.add(line("next-bet", seat.nextBet()));
            lines.add(line("bet", seat.bet()));
            lines.add(line("insurance", lowerCase(seat.insurance())));
            lines.add(line("leaving", seat.leaving()));
            for (Hand hand : seat.hands()) {
                lines.add(line("hand", Cards.format(hand.cards())));
                lines.add(line("status", lowerCase(hand.status())));
            }
        }
        return Envelope.seal(lines);
    }

    static State read(String save, Map<String, ScoringStrategy> strategies) {
        State state = new SaveFormat(Envelope.open(save)).state(strategies);
        Audit.check(state);
        return state;
    }

    private State state(Map<String, ScoringStrategy> strategies) {
        Rules rules = field("rules", text -> Rules.parse(text, strategies));
        long version = count("version");
        long round = count("round");
        Phase phase = member("phase", Phase.class);
        long turnId = count("turn");
        boolean voided = flag("void");
        Seed seed = field("seed", Seed::parse);
        long number = count("shoe");
        List<Card> top = field("top", Cards::parse);
        boolean refilled = flag("refilled");
        Shoe shoe = field("dealt", text -> Shoe.of(rules, seed, number, top, refilled, Integer.parseInt(text)));
        Hand dealer = Hand.of(rules, field("dealer", Cards::parse), false);
        List<Seat> seats = new ArrayList<>();
        while (!lines.isEmpty()) {
            seats.add(seat(rules));
        }
        return new State(rules, version, round, phase, turnId, voided, shoe, dealer, List.copyOf(seats));
    }

    private Seat seat(Rules rules) {
        String player = field("seat", text -> Names.checked(URLDecoder.decode(text, UTF_8)));
        Chips chips = amount("chips");
        Chips nextBet = amount("next-bet");
        Chips bet = amount("bet");
        Seat.Insurance insurance = member("insurance", Seat.Insurance.class);
        boolean leaving = flag("leaving");
        List<Hand> hands = new ArrayList<>();
        while (isNext("hand")) {
            List<Card> cards = field("hand", Cards::parse);
            Hand.Status status = member("status", Hand.Status.class);
            hands.add(Hand.of(rules, cards, !hands.isEmpty() || isNext("hand")).with(status));
        }
        return new Seat(player, chips, nextBet, bet, insurance, List.copyOf(hands), leaving);
    }

    private long count(String name) {
        long count = field(name, Long::parseLong);
        if (count < 0 || count > MOST) {
            throw unreadable(name);
        }
        return count;
    }

    private Chips amount(String name) {
        // Not Chips.parse, whose limit is on what is typed: winnings may go beyond it.
        return field(name, text -> {
            if (!text.matches("\\d{1,17}(\\.\\d\\d)?")) {
                throw unreadable(name);
            }
            return Chips.of(new BigDecimal(text));
        });
    }

    private boolean flag(String name) {
        return field(name, text -> switch (text) {
            case "true" -> true;
            case "false" -> false;
            default -> throw unreadable(name);
        });
    }

    private <E extends Enum<E>> E member(String name, Class<E> type) {
        return field(name, text -> Enum.valueOf(type, text.toUpperCase(Locale.ROOT)));
    }

    private <T> T field(String name, Function<String, T> reader) {
        if (!isNext(name)) {
            throw unreadable(name);
        }
        try {
            return reader.apply(lines.remove().substring(name.length()).strip());
        } catch (BlackjackException e) {
            throw e.code() == UNSUPPORTED_SCORING ? e : unreadable(name);
        } catch (IllegalArgumentException e) {
            throw unreadable(name);
        }
    }

    private boolean isNext(String name) {
        return !lines.isEmpty() && (lines.element() + " ").startsWith(name + " ");
    }

    private static BlackjackException unreadable(String name) {
        return Envelope.damaged("a \"" + name + "\" line is missing or unreadable");
    }

    private static String line(String name, Object value) {
        return (name + " " + value).strip();
    }

    private static String everyKey(Rules rules) {
        return rules.toMap().entrySet().stream()
                .map(rule -> rule.getKey() + "=" + rule.getValue())
                .collect(Collectors.joining(","));
    }

    private static String lowerCase(Enum<?> member) {
        return member.name().toLowerCase(Locale.ROOT);
    }
}
