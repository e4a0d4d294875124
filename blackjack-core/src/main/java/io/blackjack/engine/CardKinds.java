package io.blackjack.engine;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.internal.ByRanks;
import io.blackjack.internal.Lazy;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.Recent;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.CardValues;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The kinds of card that some rules tell apart, and what else of a hand they look at. Ranks are of one kind if either
 * can take the other's place in any hand. A kind is an array index. The {@link #STANDARD} kinds are the ace, the 2 to
 * the 9, and any card that counts ten; those of all other games are found by a {@link HandCensus}.
 */
public final class CardKinds {
    public static final CardKinds STANDARD =
            new CardKinds(alikeAlone(ScoringStrategy.standard(), List.of(Rank.values())), Optional.empty());

    private static final int NO_KIND = -1;
    private static final Recent<Pricing, Lazy<Optional<CardKinds>>> FOUND = new Recent<>();

    /** Most programs ask about one game, and fixing the irrelevant keys takes longer than advising on many a hand. */
    private static volatile @Nullable Lookup lastLookup;

    private final List<List<Rank>> ranksByKind;
    private final List<Card> cards;
    private final int[] kindByRank = new int[Rank.values().length];
    private final Optional<HandCensus> census;

    private record Lookup(Pricing game, Optional<CardKinds> kinds) {}

    CardKinds(List<List<Rank>> ranksByKind, Optional<HandCensus> census) {
        this.ranksByKind = ranksByKind;
        this.census = census;
        cards = Lists.map(ranksByKind, ranks -> new Card(ranks.get(0), Suit.SPADES));
        Arrays.fill(kindByRank, NO_KIND);
        for (int kind = 0; kind < ranksByKind.size(); kind++) {
            for (Rank rank : ranksByKind.get(kind)) {
                kindByRank[rank.ordinal()] = kind;
            }
        }
    }

    /** Returns the kinds, or refuses rules whose odds cannot be worked out. */
    public static CardKinds of(Rules rules) {
        return find(rules).orElseThrow(() -> refusal(rules));
    }

    /** Returns the kinds, unless a function may look at whole cards or there are too many different hands. */
    public static Optional<CardKinds> find(Rules rules) {
        if (hasStandardValues(rules) && !rules.payoutRule().isPresent()) {
            return Optional.of(STANDARD);
        }
        if (!scoresByRanks(rules) || !paysByRanks(rules)) {
            return Optional.empty();
        }
        Pricing game = Pricing.of(rules);
        Lookup last = lastLookup;
        if (last == null || !last.game().equals(game)) {
            // A census takes any two cards to be able to surrender, since that depends on the bet.
            Rules relevant = rules.with(Pricing.WIDEST_LIMITS + Pricing.IRRELEVANT_KEYS + ",surrender=none");
            last = new Lookup(
                    game,
                    FOUND.get(Pricing.of(relevant), key -> new Lazy<>(() -> HandCensus.kindsOf(relevant)))
                            .get());
            lastLookup = last;
        }
        return last.kinds();
    }

    public static boolean hasStandardValues(Rules rules) {
        return rules.scoring().equals(ScoringStrategy.standard());
    }

    /** Returns whether the scoring cannot look at suits or at the order of the cards. */
    public static boolean scoresByRanks(Rules rules) {
        return rules.scoring() instanceof CardValues || rules.scoring() instanceof ByRanks;
    }

    /** Groups the ranks whose cards score alike when they are alone. An ace has rules of its own, and stays apart. */
    public static List<List<Rank>> alikeAlone(ScoringStrategy scoring, List<Rank> ranks) {
        Map<List<Object>, List<Rank>> groups = new LinkedHashMap<>();
        for (Rank rank : ranks) {
            Score alone = scoring.score(List.of(new Card(rank, Suit.SPADES)));
            groups.computeIfAbsent(List.of(alone, rank == Rank.ACE), key -> new ArrayList<>())
                    .add(rank);
        }
        return List.copyOf(groups.values());
    }

    /** Returns whether these are the ten kinds of standard scoring, with whatever payouts. */
    public boolean areTheUsualTen() {
        return ranksByKind.equals(STANDARD.ranksByKind);
    }

    public int count() {
        return ranksByKind.size();
    }

    /** Under standard values every rank has a kind, and otherwise only those that the shoe has. */
    public int of(Rank rank) {
        return kindByRank[rank.ordinal()];
    }

    /** Returns how many of the cards are of each kind, and refuses cards that the census has not allowed for. */
    public int[] of(Pile pile) {
        int[] counts = new int[count()];
        for (Rank rank : Rank.values()) {
            if (of(rank) != NO_KIND) {
                counts[of(rank)] += pile.count(rank);
            }
        }
        if (census.isPresent() && !census.get().covers(pile)) {
            throw new BlackjackException(
                    INVALID, "With these card values, odds are only for cards of the rules' own shoe.");
        }
        return counts;
    }

    public List<Rank> ranks(int kind) {
        return ranksByKind.get(kind);
    }

    /** Returns a card that stands for all of its kind. */
    public Card card(int kind) {
        return cards.get(kind);
    }

    /** Returns what the rules can tell of a hand beyond what {@link PlayKey} and {@link SettlementKey} spell out. */
    public HandFuture futureOf(Hand hand) {
        return census.isPresent() ? census.get().futureOf(hand.cards()) : HandFuture.BY_THE_SCORE;
    }

    /** Returns whether a hand that draws can get a card of this kind, which it cannot if it holds them all. */
    public boolean canDraw(Hand hand, int kind) {
        return census.map(taken -> taken.canDraw(hand.cards(), card(kind).rank()))
                .orElse(true);
    }

    /** Returns the score of every hand of two or more cards that can draw; none under standard values alone. */
    public Set<Score> drawingScores() {
        return census.map(HandCensus::drawingScores).orElse(Set.of());
    }

    Optional<PayoutSurvey> payouts() {
        return census.flatMap(HandCensus::payouts);
    }

    private static boolean paysByRanks(Rules rules) {
        return rules.payoutRule().map(rule -> rule instanceof ByRanks).orElse(true);
    }

    private static BlackjackException refusal(Rules rules) {
        Detail why = Detail.why("no-exact-odds");
        if (!scoresByRanks(rules)) {
            return new BlackjackException(
                    UNSUPPORTED_SCORING,
                    "refusal.odds-need-standard-scoring",
                    Detail.of("scoring", rules.scoringName()),
                    why);
        }
        if (!paysByRanks(rules)) {
            return new BlackjackException(
                    UNSUPPORTED_RULE,
                    "refusal.odds-with-own-payout",
                    Detail.of("name", rules.payoutRuleName().get()),
                    why);
        }
        return new BlackjackException(
                UNSUPPORTED_SCORING,
                "refusal.odds-too-many-hands",
                Detail.of("most", HandCensus.MOST_HANDS_BY_KIND),
                Detail.of("longest", HandCensus.LONGEST_HAND),
                Detail.why("too-many-hands"));
    }
}
