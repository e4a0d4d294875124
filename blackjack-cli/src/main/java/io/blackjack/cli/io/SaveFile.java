package io.blackjack.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.BlackjackException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The file of {@code --save}. A lock on {@code .NAME.lock} beside it keeps other consoles out. Each save is written to
 * {@code .NAME.tmp} and then renamed, so the file always holds a whole save, either the old one or the new.
 */
final class SaveFile implements GameStore {
    /** The path that messages show. It differs from {@link #file} if it is relative or a symbolic link. */
    private final Path pathAsGiven;

    private final Path file;
    private final FileChannel lock;

    /** What this console last read or wrote. If the file holds anything else, another program has changed it. */
    private Optional<String> lastSeenText = Optional.empty();

    private SaveFile(Path pathAsGiven, Path file, FileChannel lock) {
        this.pathAsGiven = pathAsGiven;
        this.file = file;
        this.lock = lock;
    }

    static SaveFile open(Path pathAsGiven) {
        try {
            // A link is followed, so that its target is replaced and not the link.
            boolean exists = Files.exists(pathAsGiven, LinkOption.NOFOLLOW_LINKS);
            if (exists && !Files.isRegularFile(pathAsGiven)) {
                throw TextFile.refusal(pathAsGiven, "This is not an ordinary file. Give --save a file's name.");
            }
            Path file = exists ? pathAsGiven.toRealPath() : pathAsGiven;
            // The save itself cannot carry the lock, since every write replaces it.
            FileChannel lock = FileChannel.open(
                    hiddenSibling(file, "lock"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE,
                    LinkOption.NOFOLLOW_LINKS);
            if (lock.tryLock() == null) {
                lock.close();
                throw TextFile.refusal(
                        pathAsGiven, "Another console is using this file. Quit that one, or choose another file.");
            }
            return new SaveFile(pathAsGiven, file, lock);
        } catch (IOException e) {
            throw unwritable(pathAsGiven, e);
        }
    }

    /** Deletes a save with whatever a crash left beside it, as far as that can be done. */
    static void delete(Path file) {
        for (Path each : List.of(file, hiddenSibling(file, "lock"), hiddenSibling(file, "tmp"))) {
            each.toFile().delete();
        }
    }

    @Override
    public <T> Optional<T> load(Function<String, T> parser) {
        lastSeenText = read();

        return lastSeenText.map(text -> TextFile.parse(pathAsGiven, text, parser));
    }

    @Override
    public void save(Supplier<String> text) {
        Optional<String> onDisk = read();
        if (onDisk.isPresent() && !onDisk.equals(lastSeenText)) {
            throw TextFile.refusal(
                    pathAsGiven, "Another program has changed this file. Quit, and start again to resume from it.");
        }
        String newText = text.get();
        try {
            if (onDisk.isPresent() && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            Path temporary = createTemporaryFile();
            // Ctrl-C would abort a channel's write, but not a stream's.
            try (FileOutputStream out = new FileOutputStream(temporary.toFile())) {
                out.write(newText.getBytes(UTF_8));
                out.getFD().sync();
            }
            AtomicRename.replace(temporary, file);
        } catch (IOException e) {
            throw unwritable(pathAsGiven, e);
        }
        lastSeenText = Optional.of(newText);
    }

    @Override
    public Optional<Path> file() {
        return Optional.of(pathAsGiven);
    }

    @Override
    public void close() {
        if (!lock.isOpen()) {
            return;
        }
        try (lock) {
            // Neither file holds anything of value, so it does no harm if one cannot be deleted.
            hiddenSibling(file, "tmp").toFile().delete();
            hiddenSibling(file, "lock").toFile().delete();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<String> read() {
        return Files.exists(file) ? Optional.of(TextFile.read(file)) : Optional.empty();
    }

    /**
     * Creates the empty file that will replace the save, with the save's permissions. A table's save tells the cards to
     * come, so if there is no save yet only the owner may read it.
     */
    private Path createTemporaryFile() throws IOException {
        Path temporary = hiddenSibling(file, "tmp");
        Files.deleteIfExists(temporary);
        if (!file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return Files.createFile(temporary);
        }
        Files.createFile(temporary, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        if (Files.exists(file)) {
            // These are set after the file is created, since at its creation the umask would take some of them away.
            Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
        }
        return temporary;
    }

    private static Path hiddenSibling(Path file, String extension) {
        return file.resolveSibling("." + file.getFileName() + "." + extension);
    }

    private static BlackjackException unwritable(Path file, IOException problem) {
        return TextFile.refusal(
                file, "The file cannot be written: " + TextFile.reason(problem) + ". Nothing has changed.");
    }
}
