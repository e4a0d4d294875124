package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Rank;
import io.blackjack.engine.ActionSets;
import io.blackjack.engine.Bonus;
import io.blackjack.engine.Hand;
import io.blackjack.engine.OwnRuleCalls;
import io.blackjack.engine.StandIns;
import io.blackjack.engine.ValuedBet;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.table.HandView;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import io.blackjack.table.TakenDecision;
import io.blackjack.table.Turn;
import io.blackjack.table.seats.SeatRefusals;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A choice that a player has to make, with all that they may know when making it. */
public final class Decision {
    private final Rules rules;
    private final List<Card> cards;
    private final List<Card> upCards;
    private final int hands;
    private final Set<Action> actions;
    private final Pile unseen;
    private final boolean doubled;

    /** How many times the first bet the house has put on the hand, for a free split and a free double. */
    private final int freeBets;

    private final Chips bet;

    private Decision(
            Rules rules,
            List<Card> cards,
            List<Card> upCards,
            int hands,
            boolean doubled,
            int freeBets,
            Set<Action> actions,
            Pile unseen,
            Chips bet) {
        this.bet = bet;
        this.freeBets = freeBets;
        this.rules = rules;
        this.cards = List.copyOf(cards);
        this.upCards = upCards;
        this.hands = hands;
        this.doubled = doubled;
        this.actions = actions;
        this.unseen = unseen;
    }

    /**
     * Returns the decision that a table is waiting for.
     *
     * @param view a table in a round
     * @return the decision of the seat whose turn it is
     * @throws BlackjackException {@code ILLEGAL_ACTION} between rounds
     */
    public static Decision of(TableView view) {
        Turn turn = view.turn().orElseThrow(() -> SeatRefusals.noDecision(view.phase()));
        HandView hand = turn.hand();
        int hands = hand.isSplit() ? handsOnSpot(turn.seat(), hand.spot()) : 1;
        int freeBets = hand.free().isZero()
                ? 0
                : (int) (hand.free().toHundredths() / turn.bet().toHundredths());
        return new Decision(
                view.rules(),
                hand.cards(),
                view.dealer().cards(),
                hands,
                hand.isDoubled(),
                freeBets,
                turn.actions(),
                view.unseen(),
                turn.bet());
    }

    /**
     * Sets up the first hand dealt from a full shoe, after any peek, for a player with enough chips. Where the shoe has
     * no ten, a picture stands in for it.
     *
     * @param rules the table's rules
     * @param cards the player's two or more cards
     * @param upCard the dealer's card
     * @return the decision
     * @throws BlackjackException {@code INVALID} if the shoe lacks those cards, or the hand has nothing to decide
     */
    public static Decision of(Rules rules, List<Card> cards, Card upCard) {
        return of(rules, cards, List.of(upCard));
    }

    /**
     * Does the same as {@link #of(Rules, List, Card)} for a dealer who shows any number of cards. Two cards that have a
     * choice only after a split, as a soft 21 may, are taken as one of two hands.
     *
     * @param rules the table's rules
     * @param cards the player's two or more cards
     * @param upCards the dealer's face-up cards, as many as {@link Rules#upCards()}
     * @return the decision
     * @throws BlackjackException {@code INVALID} for another number of up cards, or a blackjack among them
     */
    public static Decision of(Rules rules, List<Card> cards, List<Card> upCards) {
        SetUpHand.requirePlayAgainst(rules, upCards);
        int hands = SetUpHand.fewestHands(rules, cards);
        return dealtFromFullShoe(
                rules, cards, upCards, hands, SetUpHand.legalActions(rules, cards, upCards, hands, false));
    }

    /**
     * Sets up a recorded decision again, to grade it. It is the decision that the table asked for.
     *
     * <p>A record of release 0.3.0 or earlier does not say which cards were gone, so its hand is dealt from a full
     * shoe. Those cards are replaced by the plainest that play the same, so that decisions with equal advice are equal,
     * and can be the keys of a cache.
     *
     * @param rules the rules of the recorded round
     * @param recorded one of a seat's decisions
     * @param upCards the round's {@code upCards()}
     * @return the decision, with the actions that were on offer
     * @throws BlackjackException {@code INVALID} if the rules could not have led to it
     */
    public static Decision ofRecord(Rules rules, TakenDecision recorded, List<Card> upCards) {
        boolean isWhole = recorded.unseen().isPresent();
        List<Card> cards = isWhole ? recorded.cards() : PlainCards.ofHand(rules, recorded);
        List<Card> shown = isWhole ? upCards : PlainCards.ofDealer(rules, recorded, upCards);
        Decision decision = recorded.actions().contains(Action.DECLINE) && shown.size() == 1
                ? ofInsurance(rules, cards, shown.get(0))
                : of(rules, cards, shown);
        if (recorded.hands() > 1) {
            decision = decision.afterSplit(recorded.hands());
        }
        if (recorded.isFree()) {
            decision = decision.asFreeHand();
        }
        return (recorded.isDoubled() ? decision.afterDouble(recorded.isFreeDouble()) : decision)
                .limitedTo(recorded.actions())
                .with(recorded.unseen().orElse(decision.unseen), recorded.bet());
    }

    /**
     * Chooses the cards for a hand that is known only by its total, as in a chart's row or a drill's question.
     *
     * @param rules the table's rules
     * @param score such as hard 16
     * @return two cards of the shoe, such as a ten and a six, that are no pair if that can be helped; empty if no two
     *     cards make the score
     */
    public static Optional<List<Card>> cardsFor(Rules rules, Score score) {
        return PlainCards.making(score, rules);
    }

    /**
     * Sets up the offer of insurance on the first hand dealt from a full shoe.
     *
     * @param rules the table's rules
     * @param cards the player's two cards, which may be a blackjack
     * @param upCard the dealer's ace
     * @return the decision
     * @throws BlackjackException {@code INVALID} if the shoe lacks those cards, or no insurance would be offered
     */
    public static Decision ofInsurance(Rules rules, List<Card> cards, Card upCard) {
        SetUpHand.requireOfferOfInsurance(rules, cards, upCard);
        return dealtFromFullShoe(rules, cards, List.of(upCard), 1, ActionSets.INSURANCE);
    }

    /**
     * Takes more cards out of the shoe: those of earlier rounds, other players or other hands. Counters write
     * {@code T} for any card worth ten, so under a built-in scoring, tens beyond those in the shoe stand for pictures.
     *
     * @param seen cards besides the hand and the up card; where the shoe lacks one, another suit is taken
     * @return the same decision with fewer unseen cards
     * @throws BlackjackException {@code INVALID} if the shoe lacks those cards
     */
    public Decision withSeen(List<Card> seen) {
        return with(StandIns.without(rules, unseen, seen), bet);
    }

    /**
     * Returns this decision as it is when the hand came from splitting a pair of its first card. Give the cards of the
     * seat's other hands to {@link #withSeen}.
     *
     * @param hands how many hands the seat has, from 2 to {@link Rules#maxHands()}
     * @return the decision with the actions that a split hand has, for a player with enough chips
     * @throws BlackjackException {@code INVALID} for another number, or if such a hand has nothing to decide
     */
    public Decision afterSplit(int hands) {
        if (hands < 2 || hands > rules.maxHands()) {
            throw new BlackjackException(
                    INVALID, "A split cannot leave {hands} hands under hands={most}.", hands, rules.maxHands());
        }
        return new Decision(
                rules,
                cards,
                upCards,
                hands,
                doubled,
                freeBets,
                SetUpHand.legalActions(rules, cards, upCards, hands, doubled),
                unseen,
                bet);
    }

    /**
     * Returns this decision as it is when the hand has doubled: for its last card or, with {@code hit-after-double},
     * for an earlier one. The double is taken to have been free if one on its first two cards would be.
     *
     * @return the decision of the doubled hand, which may be rescued by surrender or else may hit
     * @throws BlackjackException {@code INVALID} without {@code rescue} or {@code hit-after-double}, or if the hand
     *     could not have doubled
     */
    public Decision afterDouble() {
        return afterDouble(Hand.of(rules, cards.subList(0, 2), hands > 1).doublesForFree(rules));
    }

    private Decision afterDouble(boolean forFree) {
        SetUpHand.requireChoiceAfterDouble(rules, cards, upCards, hands);
        return new Decision(
                rules,
                cards,
                upCards,
                hands,
                true,
                freeBets + (forFree && !doubled ? 1 : 0),
                SetUpHand.legalActions(rules, cards, upCards, hands, true),
                unseen,
                bet);
    }

    /**
     * Returns this decision as it is for the new hand of a free split. The player has paid nothing for such a hand, and
     * so plays it more boldly. If no split has been given, it is taken to be one of two hands.
     *
     * @return the decision of the free hand
     * @throws BlackjackException {@code INVALID} without {@code free-split=yes}, or as {@link #afterSplit}
     */
    public Decision asFreeHand() {
        if (!rules.hasFreeSplits() || isInsurance()) {
            throw new BlackjackException(INVALID, "A hand is free only after a split, and only with free-split=yes.");
        }
        Decision split = hands > 1 ? this : afterSplit(2);
        return new Decision(
                rules,
                cards,
                upCards,
                split.hands,
                doubled,
                Math.min(freeBets + 1, doubled ? 2 : 1),
                split.actions,
                unseen,
                bet);
    }

    /**
     * Leaves fewer choices, as when the seat cannot pay for a double.
     *
     * @param allowed the actions to keep
     * @return the decision without its other actions, except that {@code STAND} and {@code DECLINE} always stay, and
     *     {@code HIT} where the hand may not stand
     */
    public Decision limitedTo(Set<Action> allowed) {
        Set<Action> kept = EnumSet.copyOf(actions);
        Action lastResort = actions.contains(Action.STAND) ? Action.STAND : Action.HIT;
        kept.removeIf(action -> !allowed.contains(action) && action != lastResort && action != Action.DECLINE);
        return new Decision(
                rules, cards, upCards, hands, doubled, freeBets, Collections.unmodifiableSet(kept), unseen, bet);
    }

    /** {@return the table's rules} */
    public Rules rules() {
        return rules;
    }

    /** {@return the hand's cards, in the order dealt} */
    public List<Card> cards() {
        return cards;
    }

    /** {@return what the hand counts} */
    public Score score() {
        return OwnRuleCalls.score(rules, cards);
    }

    /** {@return the dealer's face-up cards: none, one or two, as {@link Rules#upCards()} says} */
    public List<Card> upCards() {
        return upCards;
    }

    /**
     * {@return the dealer's one face-up card}
     *
     * @throws BlackjackException {@code UNSUPPORTED_RULE} if the dealer shows none, or two
     */
    public Card upCard() {
        if (upCards.size() != 1) {
            throw new BlackjackException(
                    UNSUPPORTED_RULE,
                    "With up-cards={shown} there is no one up card. Ask for upCards().",
                    upCards.size());
        }
        return upCards.get(0);
    }

    /** {@return what the up card counts alone: in standard scoring from 2 to 10, or 11 for an ace} */
    public int upCardTotal() {
        return OwnRuleCalls.score(rules, List.of(upCard())).total();
    }

    /** {@return how many hands the spot has: more than 1 after a split} */
    public int hands() {
        return hands;
    }

    /** {@return the first bet on the hand's spot; 0 at a table without bets, and for a decision that was set up} */
    public Chips bet() {
        return bet;
    }

    /** {@return the legal actions, in the order of {@link Action}} */
    public Set<Action> actions() {
        return actions;
    }

    /** {@return whether the choice is to insure or decline} */
    public boolean isInsurance() {
        return actions.contains(Action.DECLINE);
    }

    /** {@return whether the hand is doubled, and may now be rescued by {@code SURRENDER}, or else hit} */
    public boolean isDoubled() {
        return doubled;
    }

    /** {@return whether the hand's only stake is the house's, after a free split} */
    public boolean isFree() {
        return freeBets == (doubled ? 2 : 1);
    }

    /** {@return how many times the first bet the house has put on the hand, for a free split and a free double} */
    public int freeBets() {
        return freeBets;
    }

    /** {@return whether a bonus makes some action's value depend on suits} */
    public boolean dependsOnSuits() {
        return cards.size() == 2
                && !isInsurance()
                && cards.stream().allMatch(card -> Bonus.dependsOnSuitOf(rules, card.rank()));
    }

    /** {@return the cards that nobody has seen: the rest of the shoe and any hole card} */
    public Pile unseen() {
        return unseen;
    }

    /**
     * Compares all that the player knows, but the suits of the unseen cards only if {@link #dependsOnSuits()}, and the
     * bet only if the table rounds what it pays on it.
     */
    @Override
    public boolean equals(Object other) {
        return other instanceof Decision decision
                && rules.equals(decision.rules)
                && cards.equals(decision.cards)
                && upCards.equals(decision.upCards)
                && hands == decision.hands
                && doubled == decision.doubled
                && freeBets == decision.freeBets
                && ValuedBet.of(rules, bet).equals(ValuedBet.of(rules, decision.bet))
                && actions.equals(decision.actions)
                && (dependsOnSuits()
                        ? unseen.equals(decision.unseen)
                        : unseenByRank().equals(decision.unseenByRank()));
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, cards, upCards, hands, doubled, freeBets, actions, unseenByRank());
    }

    /** {@return a description such as {@code TS 6H (16) against 9D}} */
    @Override
    public String toString() {
        return Cards.format(cards) + " (" + score() + ") against "
                + (upCards.isEmpty() ? "hidden cards" : Cards.format(upCards)) + (hands > 1 ? " after a split" : "")
                + (doubled ? ", doubled" : "") + (isFree() ? ", free" : "");
    }

    private List<Integer> unseenByRank() {
        return Lists.map(List.of(Rank.values()), unseen::count);
    }

    private Decision with(Pile otherUnseen, Chips otherBet) {
        return new Decision(rules, cards, upCards, hands, doubled, freeBets, actions, otherUnseen, otherBet);
    }

    private static int handsOnSpot(SeatView seat, int spot) {
        int hands = 0;
        for (HandView hand : seat.hands()) {
            hands += hand.spot() == spot ? 1 : 0;
        }
        return hands;
    }

    private static Decision dealtFromFullShoe(
            Rules rules, List<Card> cards, List<Card> upCards, int hands, Set<Action> actions) {
        SetUpHand dealt = SetUpHand.fromFullShoe(rules, cards, upCards);
        return new Decision(
                rules, dealt.cards(), dealt.upCards(), hands, false, 0, actions, dealt.unseen(), Chips.ZERO);
    }
}
