package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.Words;
import io.blackjack.cli.study.AdviceText;
import io.blackjack.cli.study.ChartText;
import io.blackjack.cli.study.CountText;
import io.blackjack.cli.study.Grades;
import io.blackjack.cli.study.RulesCommand;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The commands that are no move at the table: they look something up, or change the rules or the file. */
final class Asides {
    static final List<String> NAMES =
            List.of("hint", "rules", "chart", "count", "stats", "history", "mistakes", "save", "help");

    private final Terminal terminal;
    private final Game game;
    private final Sitting sitting;
    private final Optional<Coach> coach;
    private final Count count;

    Asides(Terminal terminal, Game game, Sitting sitting, Optional<Coach> coach, Count count) {
        this.terminal = terminal;
        this.game = game;
        this.sitting = sitting;
        this.coach = coach;
        this.count = count;
    }

    /** Returns whether the line was one of them. */
    boolean answer(String line) {
        String[] words = line.split("[\\s\\h]+", 2);
        String name = Words.isHelp(line) ? "help" : Words.plain(words[0]);
        String rest = words.length < 2 ? "" : words[1];
        Rules rules = game.view().rules();
        switch (Words.plain(rest).isEmpty() ? name : name + " ...") {
            case "help" -> terminal.say(Prompts.help(rules));
            case "hint" -> terminal.say(AdviceText.of(Analysis.advise(game.view()), terminal.style()));
            case "rules" -> terminal.say(RulesCommand.heading(rules, terminal.style()));
            case "rules ..." -> changeRules(Rules.parse(Words.plain(rest)));
            case "chart" -> terminal.say(ChartText.of(Analysis.basicStrategy(rules), terminal.style()));
            case "count" -> terminal.tell(CountText.of(count, game.view()));
            case "count ..." -> terminal.tell(CountText.of(Count.parse(Words.plain(rest)), game.view()));
            case "stats" -> terminal.say(sitting.logbook().lines(terminal.style()));
            case "history" -> sitting.history("10", terminal.style()).forEach(terminal::tell);
            case "history ..." ->
                sitting.history(Words.plain(rest), terminal.style()).forEach(terminal::tell);
            case "mistakes" -> showMistakes();
            case "save" ->
                save(game.file()
                        .orElseThrow(
                                () -> new BlackjackException(INVALID, "Give a file's name, as in save game.txt.")));
            case "save ..." -> save(path(rest));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void changeRules(Rules rules) {
        boolean hadBets = game.view().rules().hasBets();
        game.changeRules(rules);
        terminal.tell("A new table, with new cards: " + rules + ".");
        terminal.tell(rules.describe());
        if (hadBets && !rules.hasBets()) {
            terminal.tell("This table holds no chips. You have them again at one with bets, unless you quit first.");
        }
    }

    private void showMistakes() {
        Grades grades =
                coach.map(Coach::grades).orElseGet(() -> sitting.logbook().grades());
        List<String> lines = grades.players().stream()
                .flatMap(player -> grades.mistakes(player).stream())
                .toList();
        terminal.say(lines.isEmpty() ? List.of("No mistakes so far.") : lines);
    }

    private void save(Path file) {
        game.saveTo(file);
        Path own = game.file().orElseThrow();
        terminal.tell(
                own.equals(file)
                        ? "The game is saved in " + file + ", and so is each further move. Resume it with --save."
                        : "A copy is in " + file + ". The moves are still saved in " + own + ".");
    }

    /** As a shell would take it. */
    private static Path path(String typed) {
        String name = typed.replaceFirst("^([\"'])(.+)\\1$", "$2");
        try {
            if (name.chars().anyMatch(Character::isISOControl)) {
                throw new InvalidPathException(name, "It has a control character");
            }
            return name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
        } catch (InvalidPathException e) {
            throw new BlackjackException(INVALID, "\"{text}\" cannot be a file's name. " + e.getReason() + ".", name);
        }
    }
}
