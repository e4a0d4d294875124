package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.cli.io.GameStore;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.RoundLog;
import io.blackjack.cli.io.SaveOptions;
import io.blackjack.cli.io.Saves;
import io.blackjack.cli.io.Subcommand;
import io.blackjack.cli.io.TextFile;
import io.blackjack.cli.io.TypedText;
import io.blackjack.cli.study.CountOptions;
import io.blackjack.cli.study.PlaybookOptions;
import io.blackjack.history.RoundRecord;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.table.SeatView;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code play}. It resumes or opens a table, and hands it to {@link HumanPlay} or {@link JsonPlay}. */
@Command(name = PlayCommand.NAME, description = "Play blackjack. This is the default.", addMethodSubcommands = false)
public final class PlayCommand extends Subcommand {
    public static final String NAME = "play";

    private static final Chips USUAL_CHIPS = Chips.of(1000);

    @Option(names = "--rules", paramLabel = "R", description = RULES_HELP + " Default: simple.")
    @Nullable
    Rules rules;

    @Option(names = "--players", paramLabel = "Ada,Bo", description = "Up to seven names. Default: Player.")
    @Nullable
    String players;

    @Option(names = "--chips", paramLabel = "N", description = "What each player brings. Default: 1000.")
    @Nullable
    Chips chips;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Deal the same cards each time. A number, or 64 hex digits.")
    @Nullable
    Seed seed;

    @Option(
            names = "--cards",
            paramLabel = "CARDS",
            description = "Stack the first cards, such as \"A 9 K 7\": one to each player, the up card,"
                    + " one to each, the hole card.")
    String cards = "";

    @Mixin
    SaveOptions saveOptions = new SaveOptions();

    @Option(names = "--log", paramLabel = "FILE", description = "Add each finished round to this file, for stats.")
    @Nullable
    Path logFile;

    @Mixin
    CountOptions countOptions = new CountOptions();

    @Mixin
    LanguageOption language = new LanguageOption();

    @Option(names = "--messages", paramLabel = "FILE", description = "Your own wording. See blackjack messages.")
    @Nullable
    Path messagesFile;

    @Option(names = "--plain", description = "Plain lines, as for a screen reader.")
    boolean plain;

    @Option(names = "--coach", description = "Point out each slip and its cost. With --count, go by its indices.")
    boolean hasCoach;

    @Mixin
    PlaybookOptions playbookOptions = new PlaybookOptions();

    @Option(names = "--json", description = "Answer each line with one line of JSON, for bots.")
    boolean json;

    @Override
    public void run() {
        if (plain) {
            terminal().makePlain();
        }
        terminal().speak(chosenMessages());
        boolean isAtATerminal = style().isTerminal() && !json;
        try (Saves<Table> saves = saveOptions.open(
                terminal(), stateFolder().resolve("games"), isAtATerminal, "blackjack", Table::restore)) {
            Optional<Table> saved = saves.load();
            if (saved.isPresent()) {
                refuseOptionsOfANewGame();
                requireSameRulesAndPlayers(saved.get().view());
            }
            Table table = saved.orElseGet(this::newTable);
            // A count or a file that is refused must leave no new save behind.
            Optional<Count> count = playbookOptions.hasIndices()
                    ? Optional.of(countOptions.orHiLo(table.rules(), terminal()::warn))
                    : countOptions.ifGiven(table.rules(), terminal()::warn);
            Optional<Coach> coach = hasCoach || playbookOptions.isAnyGiven()
                    ? Optional.of(new Coach(terminal(), count, playbookOptions.read(table.rules(), terminal()::warn)))
                    : Optional.empty();
            play(new Game(table, saves, buyIn(), log()), count, coach, saved.isPresent());
        }
    }

    private void play(Game game, Optional<Count> count, Optional<Coach> coach, boolean isResumed) {
        TableView view = game.view();
        log().debug("Playing {} from version {}", view.rules(), view.version());
        if (logFile != null) {
            logRounds(game, RoundLog.open(logFile), coach);
        }
        if (json) {
            new JsonPlay(terminal(), game, coach).play();
        } else {
            new HumanPlay(terminal(), game, coach, count.orElseGet(Count::hiLo)).play(isResumed);
        }
    }

    private void logRounds(Game game, RoundLog log, Optional<Coach> coach) {
        Function<RoundRecord, List<List<Action>>> expected = round -> coach.map(present -> terminal()
                        .compute(() -> present.expectedPlays(game.view().rules(), round)))
                .orElse(List.of());
        if (game.view().seats().stream().anyMatch(seat -> seat.net().isPresent())) {
            RoundRecord last = RoundRecord.of(game.view());
            log.addIfMissing(last, () -> expected.apply(last), terminal()::warn);
        }
        game.onFinishedRound(round -> {
            List<List<Action>> plays = List.of();
            try {
                plays = expected.apply(round);
            } finally {
                // Ctrl-C may stop the coach while it works out its indices, and the round is logged all the same.
                log.add(round, plays, terminal()::warn);
            }
        });
    }

    private Chips buyIn() {
        return chips == null ? USUAL_CHIPS : chips;
    }

    private Messages chosenMessages() {
        Messages bundled = Messages.of(language.chosen());
        if (messagesFile == null) {
            return bundled;
        }
        Messages own = TextFile.parse(messagesFile, TextFile.read(messagesFile), bundled::withProperties);
        own.notes().forEach(terminal()::warn);
        return own;
    }

    /** A bot's player has the same name in every language, since its commands may name it. */
    private String defaultName() {
        return (json ? Messages.english() : style().words()).text("console.player");
    }

    private Table newTable() {
        Table table = Table.open(
                rules == null ? Rules.simple() : rules, seed == null ? Seed.random() : seed, Cards.parse(cards));
        for (String player : TypedText.splitNames(players == null ? defaultName() : players)) {
            table = table.join(player, buyIn());
        }
        return table;
    }

    private void refuseOptionsOfANewGame() {
        List<String> given = Stream.of(
                        seed == null ? "" : "--seed", cards.isBlank() ? "" : "--cards", chips == null ? "" : "--chips")
                .filter(option -> !option.isEmpty())
                .toList();
        if (!given.isEmpty()) {
            throw new BlackjackException(
                    INVALID,
                    "A saved game has its own cards and chips. Leave out " + Phrases.list(given, "and")
                            + " to resume it, or start a new game.");
        }
    }

    private void requireSameRulesAndPlayers(TableView saved) {
        if (rules != null && !rules.equals(saved.rules())) {
            throw GameStore.mismatch("--rules", rules.toString(), saved.rules().toString());
        }
        List<String> seated = saved.seats().stream().map(SeatView::player).toList();
        if (players != null) {
            // The table finds a name whatever its letter case, so each is put into the spelling that is seated.
            List<String> named = TypedText.splitNames(players).stream()
                    .map(name -> saved.seat(name).map(SeatView::player).orElse(name))
                    .toList();
            if (!named.equals(seated)) {
                throw GameStore.mismatch("--players", players, String.join(",", seated));
            }
        }
    }
}
