package examples;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import java.util.Iterator;
import java.util.List;

/** Drills the hands that people get wrong. The answers are its arguments, such as: hit stand split stand. */
public final class Trainer {
    private static final Rules RULES = Rules.parse("vegas");
    private static final List<Decision> DRILLS = List.of(
            drill("T 2", "3"),
            drill("A 7", "9"),
            drill("8 8", "T"),
            drill("8 8", "T").afterSplit(4));

    private Trainer() {}

    private static Decision drill(String hand, String upCard) {
        return Decision.of(RULES, Cards.parse(hand), Card.parse(upCard));
    }

    public static void main(String[] args) {
        Iterator<String> answers =
                (args.length > 0 ? List.of(args) : List.of("hit", "stand", "split", "split", "hit")).iterator();
        int right = 0;
        for (Decision drill : DRILLS) {
            System.out.println(drill + ": " + drill.actions());
            right += grade(Analysis.advise(drill), answers) ? 1 : 0;
        }
        System.out.println(right + " of " + DRILLS.size() + " right.");
    }

    private static boolean grade(Advice advice, Iterator<String> answers) {
        while (answers.hasNext()) {
            try {
                Action answer = Action.parse(answers.next());
                double cost = advice.cost(answer);
                if (cost == 0) {
                    System.out.printf("  %s is right.%n", answer);
                } else {
                    System.out.printf("  %s costs %.1f%% of the bet: %s.%n", answer, 100 * cost, advice.basic());
                }
                return cost == 0;
            } catch (BlackjackException refusal) {
                System.out.println("  " + refusal.getMessage());
            }
        }
        return false;
    }
}
