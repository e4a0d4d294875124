package examples;

import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.text.Narrator;
import java.util.List;

/** A house that lets its players check that it did not stack the shoe. See docs/fair-shuffles.md. */
public final class FairShoe {
    private static final String RULES = "simple,dealer=s17,penetration=25";

    private FairShoe() {}

    public static void main(String[] args) {
        // The house binds itself to a secret before it knows the phrases.
        Seed secret = Seed.random();
        System.out.println("Commitment: " + secret.commitment());

        List<String> phrases = args.length > 0 ? List.of(args) : List.of("lucky seven");
        Seed shoe = secret.mixedWith(phrases);
        Table table = Table.open(Rules.parse(RULES), shoe).join("Ada");
        while (!table.view().isShuffleDue()) {
            table = playRound(table);
        }

        // The old secret would tell every later shoe too, so the table must have a new one before it is shown.
        Seed nextSecret = Seed.random();
        System.out.println("Next commitment: " + nextSecret.commitment());
        List<String> nextPhrases = List.of("chosen after that commitment");
        table = table.withNewShoe(nextSecret.mixedWith(nextPhrases));

        System.out.println("The secret was " + secret.toHex());
        System.out.println("With the phrases " + phrases + " it gave the seed " + shoe.toHex());
        System.out.println("For the same cards: ./blackjack --rules " + RULES + " --seed " + shoe.toHex());
        playRound(table);
    }

    /** Ada stands on whatever she is dealt. */
    private static Table playRound(Table before) {
        Table table = tell(before.apply(Move.deal()));
        return table.view().phase().isInRound() ? tell(table.apply(Move.play(Action.STAND))) : table;
    }

    private static Table tell(Table table) {
        Narrator.plain().tell(table.events()).forEach(System.out::println);
        return table;
    }
}
