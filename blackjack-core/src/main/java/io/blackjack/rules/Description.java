package io.blackjack.rules;

import io.blackjack.Messages;
import io.blackjack.cards.Rank;
import io.blackjack.internal.BonusLines;
import io.blackjack.internal.Json;
import io.blackjack.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tells a player what some rules are, in short sentences. A rule is told only where it makes a difference: a game
 * without splitting says nothing of split aces.
 */
final class Description {
    private final Rules rules;
    private final Messages words;

    /** Whether each line of a pay table gets a sentence of its own. */
    private final boolean withPayTables;

    private final List<String> sentences = new ArrayList<>();

    private Description(Rules rules, Messages words, boolean withPayTables) {
        this.rules = rules;
        this.words = rules.wordsFor(words);
        this.withPayTables = withPayTables;
    }

    static String paragraph(Rules rules, Messages words) {
        return String.join(" ", new Description(rules, words, false).tellAll());
    }

    static List<String> lines(Rules rules, Messages words) {
        return new Description(rules, words, true).tellAll();
    }

    /** Writes the {@code house} of a view's JSON. */
    static String json(Rules rules, Messages words) {
        return new Json()
                .with("description", paragraph(rules, words))
                .with("lines", lines(rules, words))
                .with("blackjackName", rules.wordsFor(words).text("name.blackjack"))
                .with("blackjackPays", rules.blackjackPays())
                .with("minBet", rules.minBet().toBigDecimal())
                .with("maxBet", rules.maxBet().toBigDecimal())
                .with("seats", rules.seats())
                .with("spots", rules.spots())
                .with("sideBets", rules.sideBets().keySet())
                .toString();
    }

    private List<String> tellAll() {
        tellCards();
        tellDealer();
        tellWins();
        tellDoubling();
        tellOtherChoices();
        rules.bonuses().forEach(this::tellBonus);
        addIf(withPayTables && !rules.bonuses().isEmpty() && canDouble(), "rules.no-bonus-after-double");
        rules.sideBets().keySet().forEach(this::tellSideBet);
        tellTable();
        return List.copyOf(sentences);
    }

    private void tellCards() {
        add(rules.isInfinite() ? "rules.infinite-deck" : "rules.decks", Map.of("count", rules.decks()));
        List<String> missing = Stream.of(Rank.values())
                .filter(rank -> rules.shoe().count(rank) == 0)
                .map(rank -> words.text("rank." + rank.name().toLowerCase(Locale.ROOT)))
                .collect(Lists.toList());
        if (!missing.isEmpty()) {
            add("rules.without", Map.of("ranks", words.oneOf(missing)));
        }
        switch (rules.scoringName()) {
            case "standard" -> {}
            case "aces-low" -> add("rules.scoring-aces-low");
            default -> tellScoring(rules.scoringName());
        }
    }

    private void tellScoring(String scoring) {
        if (!ValuesNotation.isValues(scoring)) {
            add("rules.scoring-own", Map.of("name", scoring));
            return;
        }
        List<String> values = new ArrayList<>();
        ValuesNotation.read(scoring)
                .forEach((rank, value) -> values.add(words.text(
                        "rules.scoring-value",
                        Map.of("rank", rank == Rank.TEN ? "10" : String.valueOf(rank.letter()), "value", value))));
        add("rules.scoring-values", Map.of("values", words.allOf(values)));
    }

    private void tellDealer() {
        String key = switch (rules.dealer()) {
            case STANDS_ON_SOFT_17 -> "rules.dealer-stands";
            case HITS_SOFT_17 -> "rules.dealer-hits";
            case NEVER_DRAWS -> "rules.dealer-never-draws";
        };
        add(key, Map.of("total", rules.dealerStands()));
        addIf(rules.upCards() != 1, "rules.up-cards-" + rules.upCards());
        addIf(!rules.hasHoleCard(), "rules.no-hole-card");
        addIf(rules.losesOriginalBetsOnly(), "rules.original-bets-only");
        addIf(rules.dealerPushesOn22(), "rules.dealer-22");
    }

    private void tellWins() {
        rules.blackjackPays().ifPresent(odds -> add("rules.blackjack-pays", Map.of("odds", odds)));
        if (rules.winPays().won() != rules.winPays().staked()) {
            add("rules.win-pays", Map.of("odds", rules.winPays()));
        }
        addIf(rules.ties() == Outcome.WIN, "rules.ties-to-player");
        addIf(rules.ties() == Outcome.LOSE, "rules.ties-to-dealer");
        if (rules.blackjackPays().isPresent()) {
            addIf(rules.blackjackTies() == Outcome.WIN, "rules.blackjack-ties-to-player");
            addIf(rules.blackjackTies() == Outcome.LOSE, "rules.blackjack-ties-to-dealer");
        }
        addIf(rules.twentyOneWins(), "rules.21-wins");
        addIf(rules.blackjackPays().isPresent() && rules.twentyOneTiesBlackjack(), "rules.21-ties-blackjack");
        rules.charlie().ifPresent(cards -> add("rules.charlie", Map.of("count", cards)));
        rules.charliePays()
                .ifPresent(odds -> add(
                        "rules.charlie-pays", Map.of("count", rules.charlie().getAsInt(), "odds", odds)));
        if (rules.hasDealerCharlie()) {
            add("rules.dealer-charlie", Map.of("count", rules.charlie().getAsInt()));
        }
        rules.standFrom().ifPresent(total -> add("rules.stand-from", Map.of("total", total)));
        rules.payoutRuleName().ifPresent(name -> add("rules.own-payout", Map.of("name", name)));
    }

    private void tellDoubling() {
        switch (rules.doubling()) {
            case ANY_TWO_CARDS -> add(rules.allowsDoubleAfterHit() ? "rules.double-any-number" : "rules.double-any");
            case HARD_8_TO_11 -> tellDoublingFrom(8);
            case HARD_9_TO_11 -> tellDoublingFrom(9);
            case HARD_10_TO_11 -> tellDoublingFrom(10);
            case NONE ->
                addIf(
                        !canSplit() && rules.surrender() == SurrenderRule.NONE && !rules.offersInsurance(),
                        "rules.hit-or-stand");
        }
        if (canDouble() && rules.freeDoubling() != DoubleRule.NONE) {
            add(
                    "rules.free-double",
                    Map.of("min", rules.freeDoubling() == DoubleRule.HARD_9_TO_11 ? 9 : 10, "max", 11));
        }
        addIf(
                canDouble() && canSplit(),
                rules.allowsDoubleAfterSplit() ? "rules.double-after-split" : "rules.no-double-after-split");
        addIf(canDouble() && rules.allowsRescue(), "rules.rescue");
        addIf(canDouble() && rules.allowsHitAfterDouble(), "rules.hit-after-double");
    }

    private void tellDoublingFrom(int lowestTotal) {
        String key = rules.allowsDoubleAfterHit() ? "rules.double-range-any-number" : "rules.double-range";
        add(key, Map.of("min", lowestTotal, "max", 11));
    }

    private void tellOtherChoices() {
        if (canSplit()) {
            add("rules.split", Map.of("count", rules.maxHands()));
            addIf(rules.hasFreeSplits(), "rules.free-split");
            addIf(rules.allowsSplitBlackjack(), "rules.split-blackjack");
            addIf(rules.maxHands() > 2 && rules.allowsResplitAces(), "rules.resplit-aces");
            addIf(rules.allowsHitSplitAces(), "rules.hit-split-aces");
            addIf(canDouble() && rules.allowsDoubleSplitAces(), "rules.double-split-aces");
        }
        switch (rules.surrender()) {
            case LATE -> add("rules.late-surrender");
            case EARLY -> add("rules.early-surrender");
            case EARLY_EXCEPT_ACE -> add("rules.early-surrender-except-ace");
            case NONE -> {}
        }
        addIf(rules.offersInsurance(), "rules.insurance");
    }

    private void tellBonus(String key, List<Ratio> odds) {
        if (!withPayTables) {
            add("rules.bonus." + key, Map.of("top", odds.get(0), "middle", odds.get(1), "bottom", odds.get(2)));
            return;
        }
        List<String> lines = BonusLines.of(key);
        for (int line = 0; line < lines.size(); line++) {
            add("pays." + lines.get(line), Map.of("odds", odds.get(line)));
        }
    }

    /** A program's own side bet is a function, so its pay table is not known. */
    private void tellSideBet(String name) {
        Optional<String> builtIn = words.find("side-bet." + name);
        String label = builtIn.orElse(name);
        add(builtIn.isPresent() ? "rules.side-bet." + name : "rules.own-side-bet", Map.of("sideBet", label));
        if (withPayTables) {
            for (SideBet.Line line : rules.payTable(name)) {
                String pays = words.text("pays." + line.name(), Map.of("odds", line.odds() + ":1"));
                add("rules.side-bet-line", Map.of("sideBet", label, "pays", pays));
            }
        }
    }

    private void tellTable() {
        String shuffle = rules.penetration() == 0 ? "rules.shuffle-every-round" : "rules.penetration";
        if (!rules.isInfinite()) {
            add(shuffle, Map.of("percent", rules.penetration()));
        }
        if (rules.spots() > 1) {
            add("rules.spots", Map.of("count", rules.spots()));
        }
        if (rules.seats() < Keys.MOST_SEATS) {
            add("rules.seats", Map.of("count", rules.seats()));
        }
        add(rules.hasBets() ? "rules.bets" : "rules.no-bets", Map.of("min", rules.minBet(), "max", rules.maxBet()));
    }

    private boolean canDouble() {
        return rules.doubling() != DoubleRule.NONE;
    }

    private boolean canSplit() {
        return rules.maxHands() > 1;
    }

    private void addIf(boolean applies, String key) {
        if (applies) {
            add(key);
        }
    }

    private void add(String key) {
        sentences.add(words.text(key));
    }

    private void add(String key, Map<String, ?> values) {
        sentences.add(words.text(key, values));
    }
}
