package io.blackjack.cli.io;

import io.blackjack.BlackjackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The latest games of one kind, each in a file of the {@link StateFolder}. A game gets its file with its first move, so
 * starting and quitting pushes no other game out. A failure to keep a game is told once, and never stops it.
 */
final class KeptGames implements AutoCloseable {
    private static final int MOST_KEPT = 10;
    private static final String EXTENSION = ".save";

    private final Path folder;
    private final Consumer<String> warnings;

    private GameStore current = GameStore.NONE;
    private boolean isKept;
    private boolean hasWarned;

    KeptGames(Path folder, Consumer<String> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    boolean hasAny() {
        return !newestFirst().isEmpty();
    }

    /** Says whether the last move is in a file. */
    boolean isKept() {
        return isKept;
    }

    /** Reads the game that was played last, and keeps further moves in its file. */
    <T> T resumeNewest(Function<String, T> parser) {
        Path newest = newestFirst().stream()
                .findFirst()
                .orElseThrow(() -> TextFile.refusal(folder, "Nothing is kept here to resume. Leave out --resume."));
        isKept = true;
        if (!Files.isWritable(folder)) {
            return TextFile.parse(newest, TextFile.read(newest), parser);
        }
        current = SaveFile.open(newest);
        return current.load(parser).orElseThrow();
    }

    void keep(Supplier<String> text) {
        isKept = false;
        try {
            boolean isNew = current.file().isEmpty();
            if (isNew) {
                Files.createDirectories(folder, ownerOnly());
                current = SaveFile.open(folder.resolve(UUID.randomUUID() + EXTENSION));
            }
            current.save(text);
            isKept = true;
            if (isNew) {
                newestFirst().stream().skip(MOST_KEPT).forEach(SaveFile::delete);
            }
        } catch (IOException | BlackjackException e) {
            if (!hasWarned) {
                hasWarned = true;
                warnings.accept(TypedText.printable(folder));
            }
        }
    }

    /** Leaves the game in its file. The next move then begins another. */
    @Override
    public void close() {
        current.close();
        current = GameStore.NONE;
    }

    private List<Path> newestFirst() {
        try (Stream<Path> files = Files.list(folder)) {
            return files
                    .filter(file -> file.toString().endsWith(EXTENSION))
                    .collect(
                            Collectors.toMap(file -> file, file -> file.toFile().lastModified()))
                    .entrySet()
                    .stream()
                    .sorted(Map.Entry.<Path, Long>comparingByValue().reversed())
                    .map(Map.Entry::getKey)
                    .toList();
        } catch (IOException noFolder) {
            return List.of();
        }
    }

    private FileAttribute<?>[] ownerOnly() {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
                }
                : new FileAttribute<?>[0];
    }
}
