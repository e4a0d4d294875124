package io.blackjack.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cli.Run;
import io.blackjack.cli.io.StateFolder;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.table.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games and score sheets that are played at a terminal outlast it, with no option. */
class KeptGamesTest {
    private static final TerminalStyle TERMINAL = new TerminalStyle(true, false, false, false);

    @TempDir
    Path state;

    private Run run(TerminalStyle style, String input, String... args) {
        return Run.keepingIn(state, style, new ByteArrayInputStream(input.getBytes(UTF_8)), args);
    }

    private Run atTerminal(String input, String... args) {
        return run(TERMINAL, input, args);
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(state)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    @Test
    void aGameWithBetsGoesOnMoveByMove() throws IOException {
        assertThat(atTerminal("25\n", "--rules", "casino", "--cards", "2 T 3 9 4")
                        .out())
                .contains("The open round is saved", "blackjack --resume")
                .doesNotContain("earlier game");
        assertThat(atTerminal("hit\n", "--resume").out()).contains("you have 5", "you have 9");
        assertThat(atTerminal("", "--resume").out()).contains("you have 9").doesNotContain("earlier game");
        assertThat(files()).hasSize(1);
    }

    @Test
    void aFreshStartMentionsItAndWithoutAMoveDoesNotReplaceIt() {
        atTerminal("buy 234\n", "--rules", "casino");

        assertThat(atTerminal("", "--rules", "vegas").lines())
                .containsOnlyOnce("An earlier game is kept. To go on with that: blackjack --resume");
        atTerminal("s\n");

        assertThat(atTerminal("", "--resume").out()).contains("1234 chips");
    }

    @Test
    void aGameIsKeptOnceItHasChipsAlsoWhileTheyLieIdle() {
        atTerminal("s\nrules casino\nbuy 234\nrules simple\n\ns\n", "--cards", "T T 6 9");

        assertThat(atTerminal("", "--resume").out()).contains("1234 chips");
    }

    @Test
    void theLastTenAreKeptAndTheNewestIsResumed() throws IOException {
        for (int game = 1; game <= 12; game++) {
            for (Path file : files()) {
                Files.setLastModifiedTime(
                        file,
                        FileTime.fromMillis(Files.getLastModifiedTime(file).toMillis() - 60_000));
            }
            atTerminal("buy " + game + "\n", "--rules", "casino");
        }

        assertThat(files())
                .map(file -> Table.restore(Files.readString(file))
                        .view()
                        .seats()
                        .get(0)
                        .chips()
                        .toWholeChips())
                .containsExactlyInAnyOrderElementsOf(
                        LongStream.rangeClosed(1003, 1012).boxed().toList());
        assertThat(atTerminal("", "--resume").out()).contains("1012 chips");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheOwnerCanReadThem() throws IOException {
        atTerminal("buy 1\n", "--rules", "casino");

        assertThat(Files.getPosixFilePermissions(files().get(0)))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(Files.getPosixFilePermissions(state.resolve("games")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void pipesAndJsonKeepNothing() throws IOException {
        run(TerminalStyle.PIPE, "buy 1\n", "--rules", "casino");
        run(TerminalStyle.PIPE, "-50 5 -50\n", "panther", "--players", "A,B,C");
        atTerminal("buy 1\n", "--rules", "casino", "--json");

        assertThat(files()).isEmpty();
        atTerminal("", "--resume").assertRefused("Nothing is kept");
        atTerminal("", "--resume", "--save", "game").assertRefused("either");
    }

    @Test
    void aFolderThatCannotBeWrittenIsToldOnceAndDoesNotStopTheGame() throws IOException {
        Files.writeString(state.resolve("games"), "in the way");

        Run run = atTerminal("10\ns\n", "--rules", "casino", "--cards", "T T T 9");

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Player wins 10", "was not saved");
        assertThat(run.err()).containsOnlyOnce("cannot be kept");
    }

    @Test
    void aSheetIsKeptApartFromGamesAndFromItsRematch() throws IOException {
        atTerminal("-50 5 -50\n", "panther", "--players", "Ada,Bo,Cy");
        atTerminal("buy 1\n", "--rules", "casino");

        assertThat(atTerminal("", "panther").out()).contains("blackjack panther --resume");
        assertThat(atTerminal("rematch now\n", "panther", "--resume").out()).contains("-50 (-50)");
        assertThat(files()).hasSize(3);
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource({
        "Linux, /state, /state/blackjack",
        "Linux, '', /h/.local/state/blackjack",
        "Linux, relative, /h/.local/state/blackjack",
        "Mac OS X, '', /h/Library/Application Support/blackjack",
        "Windows 11, '', /local/blackjack"
    })
    void theFolderIsThePlatformsUsualOne(String system, String xdgStateHome, Path folder) {
        Map<String, String> environment =
                Map.of("XDG_STATE_HOME", xdgStateHome, "HOME", "/h", "LOCALAPPDATA", "/local");

        assertThat(StateFolder.of(environment, system, "/elsewhere")).isEqualTo(folder);
    }
}
