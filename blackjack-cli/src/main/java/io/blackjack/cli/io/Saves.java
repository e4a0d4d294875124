package io.blackjack.cli.io;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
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

/**
 * Keeps a game or a score sheet in the user's own file or among the {@link KeptGames}, and carries out the command
 * {@code save FILE} for it.
 */
public final class Saves<T> implements AutoCloseable {
    private final Optional<KeptGames> kept;
    private final boolean resumesKept;
    private final Function<String, T> parser;
    private final String command;
    private final Messages words;

    /** The files that have been written in this run, and so may be written again. */
    private final Set<Path> writtenFiles = new HashSet<>();

    private GameStore store;

    /** Takes over a store, and closes it when it is closed itself. */
    Saves(
            GameStore store,
            Optional<KeptGames> kept,
            boolean resumesKept,
            Function<String, T> parser,
            String command,
            Messages words) {
        this.store = store;
        this.kept = kept;
        this.resumesKept = resumesKept;
        this.parser = parser;
        this.command = command;
        this.words = words;
    }

    /** Returns the game that the options ask to go on with, or nothing if it is a new one. */
    public Optional<T> load() {
        return resumesKept ? kept.map(games -> games.resumeNewest(parser)) : store.load(parser);
    }

    /** Writes a change to the user's own file, if there is one, or refuses it. */
    public void save(Supplier<String> text) {
        store.save(text);
    }

    /** Puts a change among the kept games, where those are in use. This is never refused. */
    public void keep(Supplier<String> text) {
        kept.ifPresent(games -> games.keep(text));
    }

    /** Leaves the game among the kept ones, so that the next change does not replace it. */
    public void keepNextApart() {
        kept.ifPresent(KeptGames::close);
    }

    /** Says whether the last change is in any file. */
    public boolean isSaved() {
        return store.file().isPresent() || isKept();
    }

    /** Returns a line for the start of a new game, if an earlier one could be resumed instead. */
    public Optional<String> earlierGameNotice() {
        return kept.filter(games -> !resumesKept && games.hasAny())
                .map(games -> words.text("console.earlier-game", Map.of("command", command + " --resume")));
    }

    /** Returns a line for the end of a game that is kept, and has no file of the user's own. */
    public Optional<String> resumeNotice() {
        return isKept() && store.file().isEmpty()
                ? Optional.of(words.text("console.kept", Map.of("command", command + " --resume")))
                : Optional.empty();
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
        keepNextApart();
    }

    private boolean isKept() {
        return kept.filter(KeptGames::isKept).isPresent();
    }

    private void write(Path target, Supplier<String> text) {
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS) && !writtenFiles.contains(absolute(target))) {
            throw new BlackjackException(
                    INVALID,
                    "console.refusal.file-exists",
                    Detail.of("file", Detail.Kind.TYPED, target.toString()),
                    Detail.why("file-exists"));
        }
        GameStore targetStore = GameStore.of(target);
        try {
            // A store overwrites only what it has read. This also checks that an earlier copy is still a save.
            targetStore.load(parser);
            targetStore.save(text);
            writtenFiles.add(absolute(target));
            if (store.file().isEmpty()) {
                store = targetStore;
            }
        } finally {
            if (!targetStore.equals(store)) {
                targetStore.close();
            }
        }
    }

    private boolean isOwnFile(Path other) {
        return store.file().map(Saves::absolute).equals(Optional.of(absolute(other)));
    }

    private Path ownFile() {
        return store.file()
                .orElseThrow(() -> new BlackjackException(INVALID, "console.refusal.no-file", Detail.why("no-file")));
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
            throw new BlackjackException(
                    INVALID, "console.refusal.file-name", Detail.text(name), Detail.why("file-name"));
        }
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
