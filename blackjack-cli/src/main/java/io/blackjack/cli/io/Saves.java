package io.blackjack.cli.io;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.Messages;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Keeps a game or a score sheet in its store, and carries out the command {@code save FILE} for it. */
public final class Saves implements AutoCloseable {
    private final Function<String, ?> parser;
    private final String command;
    private final Messages words;

    /** The files that have been written in this run, and so may be written again. */
    private final Set<Path> writtenFiles = new HashSet<>();

    private GameStore store;

    /**
     * Takes over a store, and closes it when it is closed itself.
     *
     * @param parser reads a save, and refuses any other text
     * @param command what resumes a save, without the option that names the file
     */
    public Saves(GameStore store, Function<String, ?> parser, String command, Messages words) {
        this.store = store;
        this.parser = parser;
        this.command = command;
        this.words = words;
    }

    /** Returns the file in which each change is saved, if there is one. */
    public Optional<Path> file() {
        return store.file();
    }

    public void save(Supplier<String> text) {
        store.save(text);
    }

    /**
     * Writes the game to a file, and returns the lines to tell the user. A game that has no file yet is saved there
     * from now on. For one that has, this is only a copy. A file that this run did not write is never overwritten.
     *
     * @param typedFile the file's name as it was typed, or a blank for the game's own file
     */
    public List<String> saveAsTyped(String typedFile, Supplier<String> text) {
        Path target = typedFile.isEmpty() ? ownFile() : parsePath(typedFile);
        if (!isOwnFile(target)) {
            write(target, text);
        }
        String name = TypedText.printable(target);
        Map<String, String> files = Map.of("file", name, "kept", TypedText.printable(ownFile()));
        List<String> lines = new ArrayList<>(Layout.wrap(
                words.text(isOwnFile(target) ? "console.saved" : "console.saved-copy", files), Layout.LINE_WIDTH));
        lines.add(words.text("console.resume", Map.of("command", command + " --save " + Shell.quoted(name))));
        return lines;
    }

    @Override
    public void close() {
        store.close();
    }

    private void write(Path target, Supplier<String> text) {
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS) && !writtenFiles.contains(absolute(target))) {
            throw ConsoleRefusal.of(
                    words, INVALID, "console.refusal.file-exists", "file-exists", Map.of("file", target.toString()));
        }
        GameStore targetStore = GameStore.of(target);
        try {
            // A store overwrites only what it has read. This also checks that an earlier copy is still a save.
            targetStore.load(parser);
            targetStore.save(text);
            writtenFiles.add(absolute(target));
            if (file().isEmpty()) {
                store = targetStore;
            }
        } finally {
            if (!targetStore.equals(store)) {
                targetStore.close();
            }
        }
    }

    private boolean isOwnFile(Path other) {
        return file().map(Saves::absolute).equals(Optional.of(absolute(other)));
    }

    private Path ownFile() {
        return file().orElseThrow(
                        () -> ConsoleRefusal.of(words, INVALID, "console.refusal.no-file", "no-file", Map.of()));
    }

    /** Reads a file's name as a shell would: it may stand in quotes, and "~/" is the home folder. */
    private Path parsePath(String typed) {
        String name = typed.replaceFirst("^([\"'])(.+)\\1$", "$2");
        try {
            if (name.chars().anyMatch(Character::isISOControl)) {
                throw new InvalidPathException(name, "It has a control character");
            }
            return name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
        } catch (InvalidPathException e) {
            throw ConsoleRefusal.of(words, INVALID, "console.refusal.file-name", "file-name", Map.of("text", name));
        }
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
