package io.blackjack.engine;

import static io.blackjack.BlackjackException.Code.OWN_RULE_FAILED;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.cards.Card;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;
import io.blackjack.rules.Showdown;
import io.blackjack.rules.SideBet;
import io.blackjack.scoring.CardValues;
import io.blackjack.scoring.Score;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Calls the scoring, the payout rule and the side bets that a program has brought. An exception or a wild answer
 * becomes a refusal, so that it cannot break a table's bookkeeping.
 */
public final class OwnRuleCalls {
    private static final Payout HIGHEST = Payout.of(10_000, 1);
    private static final int LARGEST_DENOMINATOR = 1000;

    private OwnRuleCalls() {}

    /** Scores a hand by the rules' strategy, whether it is built in or a program's own. */
    public static Score score(Rules rules, List<Card> cards) {
        return rules.scoring() instanceof CardValues
                ? rules.scoring().score(cards)
                : guarded(rules.scoringName(), () -> rules.scoring().score(cards));
    }

    /**
     * Asks the payout rule about a hand. If the rule turns a loss into a win, say, the result takes a reason that says
     * so, since a reason and its payout must never disagree.
     */
    static Result pay(Rules rules, Hand hand, Hand dealer, Result usual) {
        Payout payout = ask(rules, new ShownHands(hand, dealer, usual));
        if (payout.equals(usual.payout())) {
            return usual;
        }
        Reason turned = switch (payout.outcome()) {
            case WIN -> Reason.OWN_RULE_WON;
            case DRAW -> Reason.OWN_RULE_DRAWN;
            case LOSE -> Reason.OWN_RULE_LOST;
        };
        return new Result(
                payout.outcome() == usual.reason().outcome() ? usual.reason() : turned, payout, rules.payoutRuleName());
    }

    static Payout ask(Rules rules, Showdown hands) {
        String name = rules.payoutRuleName().get();
        Payout payout = guarded(name, () -> rules.payoutRule().get().pay(hands));
        if (payout.compareTo(Payout.LOSS) < 0
                || payout.compareTo(HIGHEST) > 0
                || payout.staked() > LARGEST_DENOMINATOR) {
            throw failed(name, "refusal.own-rule-payout", "bad-payout");
        }
        return payout;
    }

    /** Settles one of the side bets that the rules offer, whether it is built in or a program's own. */
    public static Optional<SideBet.Line> settle(
            Rules rules, String name, List<Card> cards, Card upCard, boolean dealerBlackjack) {
        SideBet bet = Objects.requireNonNull(rules.sideBets().get(name));
        return guarded(name, () -> bet.settle(cards, upCard, dealerBlackjack));
    }

    private static <T> T guarded(String name, Supplier<T> function) {
        try {
            return Objects.requireNonNull(function.get(), "The answer is null");
        } catch (RuntimeException | AssertionError | StackOverflowError cause) {
            // The cause's message may tell the hole card, so it stays out of ours.
            BlackjackException refusal = failed(name, "refusal.own-rule-failed", "threw");
            refusal.initCause(cause);
            throw refusal;
        }
    }

    private static BlackjackException failed(String name, String key, String why) {
        return new BlackjackException(OWN_RULE_FAILED, key, Detail.of("name", name), Detail.why(why));
    }
}
