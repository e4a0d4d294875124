package io.blackjack.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.blackjack.cards.Seed;
import io.blackjack.cli.Run;
import io.blackjack.cli.io.GameStore;
import io.blackjack.cli.io.SaveOptions;
import io.blackjack.cli.io.Saves;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.helpers.NOPLogger;
import picocli.CommandLine;

class SaveFileTest {
    private static final String SAVE = Table.open(Rules.casino(), Seed.of(1))
            .join("Ada", Chips.of(50))
            .join("Bo")
            .save();

    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("game");
    }

    private Run play(String input, String... more) {
        return Run.of(
                input,
                Stream.concat(Stream.of("--save", file().toString()), Stream.of(more))
                        .toArray(String[]::new));
    }

    @Test
    void aGameResumesInMidHandAndLeavesOneFile() {
        Run first = play("bet 5\ndeal", "--json", "--rules", "casino", "--cards", "T 9 8 9");
        assertThat(play("", "--json").lines())
                .containsExactly(Run.withoutEvents(first.lines().get(2)));
        assertThat(play("s").out())
                .containsSubsequence("The saved game goes on.", "you have 18", "press Enter to bet 5");
        assertThat(folder.toFile().list()).containsExactly("game");
    }

    @Test
    void rulesAndPlayersMustAgreeWithTheFile() throws IOException {
        Files.writeString(file(), SAVE);
        play("", "--rules", "vegas").assertRefused("vegas", "casino");
        play("", "--players", "Ada").assertRefused("Ada,Bo");
        assertThat(play("", "--rules", "decks=6", "--players", "ada, BO").status())
                .isZero();
        assertThat(file()).hasContent(SAVE);
    }

    @Test
    void aDamagedOrNewerSaveIsLeftUntouched() throws IOException {
        for (String text :
                List.of("", SAVE.substring(0, 90), SAVE.replace("Ada", "Eve"), SAVE.replace("table 4", "table 9"))) {
            Files.writeString(file(), text);
            play("deal").assertRefused(file().toString(), text.contains("table 9") ? "newer" : "damaged");
            assertThat(Files.readString(file())).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkIsHonoured(String charset) throws IOException {
        Files.writeString(file(), Character.toString(0xFEFF) + SAVE.replace("\n", "\r\n"), Charset.forName(charset));
        assertThat(play("", "--json").lines())
                .containsExactly(Table.restore(SAVE).toJson());
    }

    @Test
    void aPlaceThatCannotBeWrittenIsRefusedBeforePlay() {
        Run.of("", "--save", folder.resolve("no/game").toString())
                .assertRefused("cannot be written", "no such file or folder");
        Run.of("", "--save", folder.toString()).assertRefused("not an ordinary file");
    }

    @Test
    void aMoveThatCannotBeSavedIsNotMade() throws IOException {
        SaveOptions options = CommandLine.populateCommand(new SaveOptions(), "--save", file().toString());
        OutputStream nowhere = OutputStream.nullOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), nowhere, nowhere, UTF_8, TerminalStyle.PIPE);
        try (Saves<Table> saves = options.open(terminal, folder, false, "blackjack", Table::restore)) {
            Game game = new Game(Table.restore(SAVE), saves, Chips.ZERO, NOPLogger.NOP_LOGGER);
            TableView before = game.view();
            Path obstacle = Files.createDirectories(folder.resolve(".game.tmp/obstacle"));
            assertThatThrownBy(() -> game.apply(List.of(Move.betAll(Chips.of(5)), Move.deal())))
                    .hasMessageContaining("cannot be written");
            assertThat(game.view()).isEqualTo(before);
            assertThat(file()).hasContent(SAVE);

            Files.delete(obstacle);
            game.apply(List.of(Move.betAll(Chips.of(5)), Move.deal()));
            assertThat(Table.restore(Files.readString(file())).view())
                    .isEqualTo(game.view())
                    .isNotEqualTo(before);
        }
    }

    @Test
    void whatAnotherProgramWroteIsNotOverwritten() throws IOException {
        try (GameStore store = GameStore.of(file())) {
            store.save(() -> "ours");
            Files.writeString(file(), "theirs");
            assertThatThrownBy(() -> store.save(() -> "ours again")).hasMessageContaining("Another program");
        }
        assertThat(file()).hasContent("theirs");
    }

    @ParameterizedTest
    @CsvSource({"--seed, 2", "--cards, A K", "--chips, 50"})
    void anOptionOfANewGameIsRefusedOnResuming(String option, String value) throws IOException {
        Files.writeString(file(), SAVE);

        Run.of("", "--save", file().toString(), option, value).assertRefused("Leave out " + option);

        assertThat(file()).hasContent(SAVE);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNewSaveIsPrivateAndALinkStaysALink() throws IOException {
        play("", "--json");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
                .isEqualTo("rw-------");
        Path link = Files.createSymbolicLink(folder.resolve("link"), file());
        Run.of("deal", "--json", "--save", link.toString());
        assertThat(link).isSymbolicLink();
        assertThat(Table.restore(Files.readString(file())).view().round()).isOne();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveKeepsItsPermissionsWhateverTheUmask() throws IOException {
        Files.setPosixFilePermissions(Files.writeString(file(), SAVE), PosixFilePermissions.fromString("rw-rw-rw-"));

        play("buy 1");

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
                .isEqualTo("rw-rw-rw-");
    }
}
