package io.blackjack.table.save;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.engine.DealtShoe;
import io.blackjack.engine.Shoe;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.OwnRules;
import io.blackjack.rules.Rules;
import io.blackjack.table.seats.Absence;
import io.blackjack.table.seats.NextBets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what {@link SaveWriter} wrote. The public parts are the same in older formats. */
public final class SaveReader {
    static final String NO_SHOE_YET = "none";
    static final String DEAL = "deal";

    private static final Pattern HOLDING = Pattern.compile("([0-9]):([0-9.]+)(:leaving)?");

    private SaveReader() {}

    public static SavedTable read(SaveLines lines, OwnRules own) {
        Rules rules = lines.field("rules", text -> Rules.parse(text, own));
        long version = lines.count("version");
        long round = lines.count("round");
        long turnId = lines.count("turn");
        boolean placesChosen = lines.optionalFlag("placed");
        Optional<DealtShoe> shoe = lines.isNext("seed") ? Optional.of(shoe(lines, rules)) : Optional.empty();
        List<SavedSeat> seats = new ArrayList<>();
        while (!lines.isEmpty() && !lines.isNext(DEAL)) {
            seats.add(new SavedSeat(
                    lines.player("seat"),
                    placesChosen ? lines.number("place", 1, rules.seats()) : seats.size() + 1,
                    lines.amount("chips"),
                    lines.isNext("credit") ? lines.amount("credit") : Chips.ZERO,
                    bets(lines, "next-"),
                    absence(lines),
                    lines.optionalFlag("leaving")));
        }
        Optional<SavedRound> inView = lines.isEmpty() ? Optional.empty() : Optional.of(round(lines, rules));
        return new SavedTable(rules, version, round, turnId, placesChosen, seats, shoe, inView);
    }

    public static DealtShoe shoe(SaveLines lines, Rules rules) {
        Seed seed = lines.field("seed", Seed::parse);
        long number = lines.skip("shoe " + NO_SHOE_YET) ? Shoe.BEFORE_THE_FIRST : lines.count("shoe");
        List<Card> top = lines.field("top", Cards::parse);
        boolean refilled = lines.optionalFlag("refilled");
        Shoe shoe = SaveLines.blaming("top", () -> Shoe.of(rules, seed, number, top, refilled));
        return new DealtShoe(shoe, lines.number("dealt", 0, shoe.size()));
    }

    public static Absence absence(SaveLines lines) {
        return lines.isNext("away") ? new Absence(lines.flag("away"), bets(lines, "last-")) : Absence.NONE;
    }

    private static NextBets bets(SaveLines lines, String prefix) {
        return new NextBets(
                lines.amountsOrZero(prefix + "bet"),
                lines.optionalFlag("withdrawn"),
                lines.namedAmounts(prefix + "side"));
    }

    private static SavedRound round(SaveLines lines, Rules rules) {
        lines.skip(DEAL);
        DealtShoe atTheDeal =
                lines.isNext("cards") ? DealtShoe.ofOnly(lines.field("cards", Cards::parse)) : shoe(lines, rules);
        List<Stake> stakes = new ArrayList<>();
        while (lines.isNext("stake")) {
            String player = lines.skip("stake") ? Stake.GONE : lines.player("stake");
            stakes.add(new Stake(player, lines.amount("had"), bets(lines, "")));
        }
        List<Step> steps = new ArrayList<>();
        while (!lines.isEmpty()) {
            steps.add(step(lines));
        }
        return new SavedRound(atTheDeal, stakes, steps);
    }

    private static Step step(SaveLines lines) {
        if (lines.skip("timeout")) {
            return Step.TIMEOUT;
        }
        if (lines.skip("void")) {
            return Step.VOID;
        }
        return lines.isNext("changed")
                ? Step.changing(lines.field(
                        "changed", text -> Lists.map(List.of(text.split(" ", -1)), SaveReader::holding)))
                : Step.playing(lines.member("play", Action.class));
    }

    private static Holding holding(String text) {
        Matcher parts = HOLDING.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("Not a stake's index and funds");
        }
        return new Holding(Integer.parseInt(parts.group(1)), SaveLines.chips(parts.group(2)), parts.group(3) != null);
    }
}
