package io.blackjack.cli.panther;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.Store;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.Words;
import io.blackjack.lastpanther.ScoreSheet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Last Panther's score sheet in lines: one round to a line. A change counts only once it has been saved. */
final class Scorekeeper implements Dialogue {
    private static final List<String> HELP = List.of(
            "  -50 5 -50       a round: the scores in order, with spaces or commas",
            "  -50 5 ?         a question mark takes what is left of the round's sum",
            "  fix 2 -60 5 ?   correct round 2",
            "  undo            take back the last round",
            "  rename 2 Bo     change the second player's name",
            "  rematch         start again with the same players",
            "  Enter           show the sheet",
            "  quit, q         stop");
    private static final Pattern FIX = Pattern.compile("(?i)fix\\s++(\\d{1,9}):?\\s++(.+)");
    private static final Pattern RENAME = Pattern.compile("(?i)rename\\s++(\\d{1,9}):?\\s++(.+)");
    private static final Pattern NO_SCORES = Pattern.compile("(?i)fix.*|\\p{L}++");
    private static final Pattern THE_REST = Pattern.compile("(?<![^\\s,])\\?(?![^\\s,])");

    private final Terminal terminal;
    private final Store store;
    private ScoreSheet sheet;

    Scorekeeper(Terminal terminal, Store store, ScoreSheet sheet) {
        this.terminal = terminal;
        this.store = store;
        this.sheet = sheet;
    }

    void keepScore() {
        keep(sheet);
        terminal.say(
                "The game ends when a total is " + ScoreSheet.FINAL_TOTAL + " or lower, and the highest total wins.");
        terminal.say("Type help for the commands.");
        show();
        terminal.converse(this);
    }

    @Override
    public Optional<String> question() {
        return Optional.of(
                sheet.isOver()
                        ? "Type rematch, undo, fix or quit (q)."
                        : "Round " + (sheet.rounds().size() + 1) + ": the scores of "
                                + Words.list(sheet.players(), "and") + ", adding up to " + sheet.roundSum() + "?");
    }

    @Override
    public boolean answer(String line) {
        if (Words.isQuit(line)) {
            return false;
        }
        if (Words.isHelp(line)) {
            terminal.say(HELP);
            return true;
        }
        switch (line.toLowerCase(Locale.ROOT)) {
            case "" -> {}
            case "undo" -> keep(sheet.takeBack());
            case "rematch" -> rematch();
            case "rematch now" -> keep(sheet.rematch());
            default -> {
                if (line.toLowerCase(Locale.ROOT).startsWith("rename")) {
                    rename(line);
                } else {
                    score(line);
                }
            }
        }
        show();
        return true;
    }

    private void rename(String line) {
        Matcher rename = RENAME.matcher(line);
        if (!rename.matches()) {
            throw new BlackjackException(INVALID, "Give the player's number and the new name, as in rename 2 Bo.");
        }
        keep(sheet.rename(Integer.parseInt(rename.group(1)) - 1, rename.group(2)));
    }

    private void rematch() {
        if (!sheet.isOver() && !sheet.rounds().isEmpty()) {
            throw new BlackjackException(
                    ILLEGAL_ACTION, "This game is not over. To throw its scores away, type rematch now.");
        }
        keep(sheet.rematch());
    }

    private void score(String line) {
        Matcher fix = FIX.matcher(line);
        boolean fixes = fix.matches();
        if (!fixes && NO_SCORES.matcher(line).matches()) {
            throw new BlackjackException(
                    INVALID,
                    "Cannot read \"" + line
                            + "\". Type a round's scores, fix ROUND SCORES, undo, rename, rematch or quit.");
        }
        List<Integer> scores = scores(fixes ? fix.group(2) : line);
        keep(fixes ? sheet.correctRound(Integer.parseInt(fix.group(1)) - 1, scores) : sheet.addRound(scores));
        for (int player = 0; player < scores.size(); player++) {
            if (ScoreSheet.isLikelySlip(scores.get(player))) {
                terminal.say(terminal.style()
                        .paint(
                                Style.Colour.YELLOW,
                                sheet.players().get(player) + "'s " + scores.get(player)
                                        + " is not a multiple of 5. If that is a slip, undo or fix it."));
            }
        }
    }

    private List<Integer> scores(String typed) {
        Matcher rest = THE_REST.matcher(typed);
        return sheet.entry(rest.replaceFirst(String.valueOf(sheet.entry(typed).remaining())))
                .scores();
    }

    private void keep(ScoreSheet changed) {
        store.keep(() -> changed.save() + "\n");
        sheet = changed;
    }

    private void show() {
        terminal.say("");
        terminal.say(SheetText.of(sheet, terminal.style()));
    }
}
