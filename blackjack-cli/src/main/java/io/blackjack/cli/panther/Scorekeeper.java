package io.blackjack.cli.panther;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.Saves;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.cli.io.TypedText;
import io.blackjack.lastpanther.ScoreSheet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps a Last Panther score sheet. Each line of input is a round's scores or a command, and is answered with the
 * sheet. A change counts only once it has been saved.
 */
final class Scorekeeper implements Dialogue {
    private static final List<String> HELP = List.of(
            "  -50 5 -50       a round: the scores in order, with spaces or commas",
            "  -50 5 ?         a question mark takes what is left of the round's sum",
            "  fix 2 -60 5 ?   correct round 2",
            "  undo            take back the last round",
            "  rename 2 Bo     change the second player's name",
            "  rematch         start again with the same players",
            "  save FILE       keep the sheet in a file",
            "  Enter           show the sheet",
            "  quit, q         stop");
    private static final Pattern FIX = Pattern.compile("(?i)fix\\s++(\\d{1,9}):?\\s++(.+)");
    private static final Pattern SAVE = Pattern.compile("(?i)save\\b\\s*+(.*)");
    private static final Pattern RENAME = Pattern.compile("(?i)rename\\s++(\\d{1,9}):?\\s++(.+)");

    /** Matches a line that was not meant as scores: a single word, or a "fix" that {@link #FIX} did not match. */
    private static final Pattern NOT_SCORES = Pattern.compile("(?i)fix.*|\\p{L}++");

    /** Matches a question mark that stands alone, in place of a score. */
    private static final Pattern QUESTION_MARK = Pattern.compile("(?<![^\\s,])\\?(?![^\\s,])");

    private final Terminal terminal;
    private final Saves<ScoreSheet> saves;
    private ScoreSheet sheet;

    Scorekeeper(Terminal terminal, Saves<ScoreSheet> saves, ScoreSheet sheet) {
        this.terminal = terminal;
        this.saves = saves;
        this.sheet = sheet;
    }

    void keepScore() {
        saves.save(() -> textOf(sheet));
        terminal.println(
                "The game ends when a total is " + ScoreSheet.FINAL_TOTAL + " or lower, and the highest total wins.");
        terminal.println("Type help for the commands.");
        showSheet();
        terminal.converse(this);
        saves.resumeNotice().ifPresent(terminal::printWrapped);
        if (!saves.isSaved() && !sheet.rounds().isEmpty()) {
            terminal.printWrapped(
                    "This sheet was not saved, and is gone. To keep the next, type save and a file's name,"
                            + " or start with --save FILE.");
        }
    }

    @Override
    public Optional<String> question() {
        if (sheet.isOver()) {
            return Optional.of("Type rematch, undo, fix or quit (q).");
        }
        return Optional.of("Round " + (sheet.rounds().size() + 1) + ": the scores of "
                + Phrases.list(sheet.players(), "and") + ", adding up to " + sheet.roundSum() + "?");
    }

    @Override
    public boolean handle(String line) {
        if (TypedText.isQuit(line)) {
            return false;
        }
        if (TypedText.isHelp(line)) {
            terminal.println(HELP);
            return true;
        }
        Matcher save = SAVE.matcher(line);
        if (save.matches()) {
            terminal.println(saves.saveAsTyped(save.group(1), () -> textOf(sheet)));
            return true;
        }
        switch (line.toLowerCase(Locale.ROOT)) {
            case "" -> {}
            case "undo" -> saveAndUse(sheet.takeBack());
            case "rematch" -> rematch();
            case "rematch now" -> startAgain();
            default -> {
                if (line.toLowerCase(Locale.ROOT).startsWith("rename")) {
                    rename(line);
                } else {
                    enterScores(line);
                }
            }
        }
        showSheet();
        return true;
    }

    private void rename(String line) {
        Matcher rename = RENAME.matcher(line);
        if (!rename.matches()) {
            throw new BlackjackException(INVALID, "Give the player's number and the new name, as in rename 2 Bo.");
        }
        saveAndUse(sheet.rename(Integer.parseInt(rename.group(1)) - 1, rename.group(2)));
    }

    private void rematch() {
        if (!sheet.isOver() && !sheet.rounds().isEmpty()) {
            throw new BlackjackException(
                    ILLEGAL_ACTION, "This game is not over. To throw its scores away, type rematch now.");
        }
        startAgain();
    }

    private void startAgain() {
        saves.keepNextApart();
        saveAndUse(sheet.rematch());
    }

    private void enterScores(String line) {
        Matcher fix = FIX.matcher(line);
        boolean isFix = fix.matches();
        if (!isFix && NOT_SCORES.matcher(line).matches()) {
            throw new BlackjackException(
                    INVALID,
                    "Cannot read \"" + line
                            + "\". Type a round's scores, fix ROUND SCORES, undo, rename, rematch, save or quit.");
        }
        List<Integer> scores = parseScores(isFix ? fix.group(2) : line);
        saveAndUse(isFix ? sheet.correctRound(Integer.parseInt(fix.group(1)) - 1, scores) : sheet.addRound(scores));
        warnOfLikelySlips(scores);
    }

    /** Reads a round's scores. The first question mark stands for what the others leave of the round's sum. */
    private List<Integer> parseScores(String typed) {
        String remainder = String.valueOf(sheet.entry(typed).remaining());
        return sheet.entry(QUESTION_MARK.matcher(typed).replaceFirst(remainder)).scores();
    }

    private void warnOfLikelySlips(List<Integer> scores) {
        for (int player = 0; player < scores.size(); player++) {
            if (ScoreSheet.isLikelySlip(scores.get(player))) {
                String warning = sheet.players().get(player) + "'s " + scores.get(player)
                        + " is not a multiple of 5. If that is a slip, undo or fix it.";
                terminal.println(terminal.style().paint(Colour.YELLOW, warning));
            }
        }
    }

    private void saveAndUse(ScoreSheet changed) {
        saves.save(() -> textOf(changed));
        saves.keep(() -> textOf(changed));
        sheet = changed;
    }

    private static String textOf(ScoreSheet sheet) {
        return sheet.save() + "\n";
    }

    private void showSheet() {
        terminal.println("");
        terminal.println(SheetText.of(sheet, terminal.style()));
    }
}
