package io.blackjack.cli.drill;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Seed;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.study.TypedHand;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.Row;
import io.blackjack.table.Move;
import io.blackjack.table.Phase;
import io.blackjack.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Deals the hand of a chart's cell at a real table, by stacking the shoe. A drill can then show the hand, ask the
 * question and read the answer just as the game does.
 */
final class PracticeTables {
    static final String PLAYER = "Player";

    /** With a bet of 100, a mistake's cost in chips is also a percentage of the bet. */
    private static final Chips USUAL_BET = Chips.of(100);

    /** This pays for any double and split. */
    private static final int BETS_BOUGHT = 10;

    /** The hand of a rescue row has this total when it doubles. */
    private static final int TOTAL_BEFORE_RESCUE = 10;

    /** After a free split, the hand that is not asked about draws this card. */
    private static final String CARD_FOR_PAID_HAND = "10";

    /** So many hands are drawn in search of one with a row's total. */
    private static final int MAX_DRAWS = 1000;

    private final Rules rules;
    private final Random random;
    private final List<Card> shoe;
    private final Chips bet;

    /** The bet is paid in full, whatever the user's limits are, unless their table pays no bet in full. */
    PracticeTables(Rules rules, Random random) {
        this.random = random;
        shoe = rules.shoe().toList();
        boolean isRounded = Analysis.roundsEveryBet(rules);
        this.rules = isRounded ? rules : rules.with("bets=1-1000,chip=0.01");
        bet = isRounded ? rules.minBet() : USUAL_BET;
    }

    Chips bet() {
        return bet;
    }

    /**
     * Deals a hand of so many cards for a cell. On two cards against an ace, the table may first offer insurance.
     *
     * @return the table, or nothing if the shoe lacks the cards or they leave nothing to decide
     */
    Optional<Table> deal(Row row, Column column, int cards) {
        try {
            return dealRow(row, column, cards)
                    .filter(table -> pastInsurance(table).view().actions().size() > 1);
        } catch (BlackjackException refusal) {
            return Optional.empty();
        }
    }

    /** Declines insurance if it is on offer. */
    static Table pastInsurance(Table table) {
        return table.view().phase() == Phase.INSURANCE ? table.play(Action.DECLINE) : table;
    }

    /** Returns the legal actions as words. */
    static List<String> answers(Table table) {
        return table.view().actions().stream().map(Action::toString).toList();
    }

    /** Reads a line as an action, and refuses it if the table would. */
    static Action readAnswer(String line, Table table) {
        Set<Action> actions = table.view().actions();
        Action action = Move.read(line, PLAYER, table.view(), "quit")
                .action()
                .orElseThrow(() -> new BlackjackException(INVALID, "Answer with {actions or}.", actions));
        // A table is immutable, so this only gets the game's own refusal of an action that is not legal.
        table.play(action);
        return action;
    }

    /** Returns whether a row's hand may have any number of cards, and not only two. */
    static boolean dealsLongerHands(Row row) {
        return !row.isPair() && !row.isFree() && !row.isRescue();
    }

    private Optional<Table> dealRow(Row row, Column column, int cards) {
        if (dealsLongerHands(row)) {
            return drawRanks(row.score(), cards).flatMap(held -> dealAndHit(held, column));
        }
        if (cards > 2) {
            return Optional.empty();
        }
        if (row.isFree()) {
            return dealAndSplit(row, column);
        }
        return Optional.of(
                row.isRescue() ? dealAndDouble(row.number(), column) : dealHand(usualRanks(row), column, List.of()));
    }

    /** Draws a hand with a total. A pair that may be split belongs to another row. */
    private Optional<List<String>> drawRanks(Score score, int cards) {
        for (int draws = 0; draws < MAX_DRAWS; draws++) {
            List<Card> hand =
                    random.ints(cards, 0, shoe.size()).mapToObj(shoe::get).toList();
            if (rules.scoring().score(hand).equals(score) && !maySplit(hand)) {
                return Optional.of(hand.stream().map(TerminalStyle::rank).toList());
            }
        }
        return Optional.empty();
    }

    private boolean maySplit(List<Card> hand) {
        return rules.maxHands() > 1
                && hand.size() == 2
                && rules.scoring()
                        .score(hand.subList(0, 1))
                        .equals(rules.scoring().score(hand.subList(1, 2)));
    }

    private List<String> usualRanks(Row row) {
        return List.of(TypedHand.parse(row.toString(), rules).cards().split(" "));
    }

    /** Returns nothing if the hand ends before it has all its cards, or with the last. */
    private Optional<Table> dealAndHit(List<String> held, Column column) {
        Table table = dealHand(held, column, held.subList(2, held.size()));
        for (int cards = 2; cards < held.size(); cards++) {
            table = pastInsurance(table).play(Action.HIT);
        }
        return Optional.of(table).filter(dealt -> dealt.view().phase().isInRound());
    }

    /** Takes a card of each rank out of the shoe, at random. */
    private List<Card> inAnySuits(List<String> ranks) {
        List<Card> left = new ArrayList<>(shoe);
        Collections.shuffle(left, random);
        List<Card> cards = new ArrayList<>();
        for (String rank : ranks) {
            Card named = Card.parse(rank);
            // If there is none left, the table refuses the card.
            Card card = left.stream()
                    .filter(each -> each.rank() == named.rank())
                    .findFirst()
                    .orElse(named);
            left.remove(card);
            cards.add(card);
        }
        return cards;
    }

    /**
     * Reaches the hand of a free row by splitting a pair of one of its cards, and standing on the paid hand. That card
     * cannot be a ten, whose split is not free, or an ace, after whose split there may be no choice.
     */
    private Optional<Table> dealAndSplit(Row row, Column column) {
        List<String> held = new ArrayList<>(usualRanks(row.asPaid()));
        Optional<String> paired =
                held.stream().filter(rank -> rank.matches("[2-9]")).findFirst();
        return paired.map(rank -> {
            held.remove(rank);
            Table table = dealHand(List.of(rank, rank), column, List.of(CARD_FOR_PAID_HAND, held.get(0)));
            return pastInsurance(table).play(Action.SPLIT).play(Action.STAND);
        });
    }

    /** Reaches the total of a rescue row by doubling, with the card that makes up the difference on top of the shoe. */
    private Table dealAndDouble(int total, Column column) {
        List<String> drawn = List.of(String.valueOf(total - TOTAL_BEFORE_RESCUE));
        Table table = dealHand(usualRanks(Row.of(Score.hard(TOTAL_BEFORE_RESCUE))), column, drawn);
        return pastInsurance(table).play(Action.DOUBLE);
    }

    private Table dealHand(List<String> held, Column column, List<String> nextCards) {
        List<String> dealer = dealerCards(column);
        List<String> stacked =
                new ArrayList<>(List.of(rankInShoe(held.get(0)), dealer.get(0), rankInShoe(held.get(1))));
        if (rules.hasHoleCard()) {
            stacked.add(dealer.get(1));
        }
        nextCards.forEach(card -> stacked.add(rankInShoe(card)));
        return Table.open(rules, Seed.of(0), inAnySuits(stacked))
                .join(PLAYER, bet.times(BETS_BOUGHT))
                .bet(PLAYER, bet)
                .deal();
    }

    /** Returns the ranks of the dealer's first two cards, whichever way they face. */
    private List<String> dealerCards(Column column) {
        if (column.dealerTotal().isPresent()) {
            return Decision.cardsFor(rules, column.dealerTotal().get()).orElseThrow().stream()
                    .map(TerminalStyle::rank)
                    .toList();
        }
        String first = column.ranks().isEmpty()
                ? TerminalStyle.rank(rules.shoe().toList().get(0))
                : rankInShoe(column.label());
        return List.of(first, holeCardWithoutBlackjack(first));
    }

    /**
     * Returns the rank itself or, for a ten where the shoe has none, that of a picture card. The analysis makes this
     * choice for cards that are seen, so the answer is the rank that it takes out of the shoe.
     */
    private String rankInShoe(String rank) {
        // Nothing is taken out of an infinite deck, but one deck has the same cards.
        Rules finite = rules.isInfinite() ? rules.with("decks=1") : rules;
        Pile left = Analysis.cardsLeft(finite, List.of(Card.parse(rank)));
        return Cards.deck().stream()
                .filter(card -> left.count(card) < rules.shoe().count(card))
                .map(TerminalStyle::rank)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the rank of the shoe's last card that does not make 21 with the up card, so that the round goes on. */
    private String holeCardWithoutBlackjack(String upCardRank) {
        Card upCard = Card.parse(upCardRank);
        return rules.shoe().toList().stream()
                .filter(card -> rules.scoring().score(List.of(card, upCard)).total() != 21)
                .reduce((earlier, later) -> later)
                .map(TerminalStyle::rank)
                .orElseThrow();
    }
}
