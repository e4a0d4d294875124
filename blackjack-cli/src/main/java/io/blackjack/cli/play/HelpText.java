package io.blackjack.cli.play;

import io.blackjack.Messages;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.text.Shortcuts;
import io.blackjack.cli.text.TableText;
import io.blackjack.rules.Action;
import io.blackjack.rules.DoubleRule;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SurrenderRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The answer to {@code help} in a game. It lists only the commands that the rules have a use for. */
final class HelpText {
    private final Rules rules;
    private final Messages words;

    /** What each line of the help explains, by what is typed for it. */
    private final Map<String, String> entries = new LinkedHashMap<>();

    private HelpText(Rules rules, Messages words) {
        this.rules = rules;
        this.words = words;
    }

    static List<String> of(Rules rules, Messages words) {
        HelpText help = new HelpText(rules, words);
        help.addActions();
        help.addDealing();
        help.addOtherCommands();
        List<String> lines = new ArrayList<>(Layout.wrap(words.text("console.help.aim"), Layout.LINE_WIDTH));
        int termWidth = Layout.maxWidth(List.copyOf(help.entries.keySet())) + 2;
        help.entries.forEach((term, text) -> lines.addAll(Layout.entry(term, text, termWidth)));
        return lines;
    }

    private void addActions() {
        addAction(Action.HIT, true);
        addAction(Action.STAND, true);
        addAction(Action.DOUBLE, rules.doubling() != DoubleRule.NONE);
        addAction(Action.SPLIT, rules.maxHands() > 1);
        addAction(Action.SURRENDER, rules.surrender() != SurrenderRule.NONE || rules.allowsRescue());
        addAction(Action.INSURE, rules.offersInsurance());
        addAction(Action.DECLINE, rules.offersInsurance());
        addCommand("hint", "");
    }

    private void addDealing() {
        String enter = words.text("console.help.enter-key");
        if (!rules.hasBets()) {
            add(enter + ", " + word("deal"), "new-game");
            return;
        }
        String amount = " " + words.text("console.help.amount");
        String player = " [" + words.text("console.help.player") + "]";
        add("25, 10%, " + word("half") + ", " + word("max"), "bet-and-deal");
        add("25 50", "bet-each");
        if (rules.spots() > 1) {
            add("10+25, 2x25", "spots");
        }
        add(enter, "deal-again");
        addCommand("bet", amount + player);
        if (!rules.sideBets().isEmpty()) {
            List<String> names = rules.sideBets().keySet().stream()
                    .map(name -> TableText.sideBetName(name, words))
                    .toList();
            entries.put(
                    word("side") + " " + words.text("console.help.name") + amount,
                    words.text("console.help.side", Map.of("names", words.oneOf(names))));
        }
        addCommand("deal", "");
        addCommand("buy", amount + player);
        addCommand("rebuy", player);
    }

    private void addOtherCommands() {
        String player = " " + words.text("console.help.player");
        addCommand("join", player);
        addCommand("leave", player);
        add(word("away") + ", " + word("back") + player, "away");
        addCommand("timeout", "");
        addCommand("rules", ", " + word("rules") + " vegas");
        addCommand("chart", "");
        if (!rules.isInfinite()) {
            addCommand("count", "");
        }
        for (String command : List.of("stats", "history", "mistakes")) {
            addCommand(command, "");
        }
        addCommand("save", " " + words.text("console.help.file"));
        addCommand(
                "quit",
                Shortcuts.of("typed.quit", words).map(letter -> ", " + letter).orElse(""));
    }

    private void addAction(Action action, boolean isOffered) {
        if (isOffered) {
            addCommand(
                    action.toString(),
                    Shortcuts.of(action, words).map(letter -> ", " + letter).orElse(""));
        }
    }

    private void addCommand(String name, String afterItsWord) {
        add(word(name) + afterItsWord, name);
    }

    private void add(String term, String name) {
        entries.put(term, words.text("console.help." + name));
    }

    private String word(String name) {
        return words.word("typed." + name);
    }
}
