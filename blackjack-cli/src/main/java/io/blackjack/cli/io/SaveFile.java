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
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The file of {@code --save}. One console holds it at a time, and it is always a whole save, old or new. */
final class SaveFile implements Store {
    private final Path named;
    private final Path file;
    private final FileChannel lock;
    private Optional<String> known = Optional.empty();

    private SaveFile(Path named, Path file, FileChannel lock) {
        this.named = named;
        this.file = file;
        this.lock = lock;
    }

    static SaveFile open(Path named) {
        try {
            // A link is followed, so that its target is replaced and not the link.
            boolean exists = Files.exists(named, LinkOption.NOFOLLOW_LINKS);
            if (exists && !Files.isRegularFile(named)) {
                throw TextFile.refusal(named, "This is not an ordinary file. Give --save a file's name.");
            }
            Path file = exists ? named.toRealPath() : named;
            // The save itself cannot carry the lock, since every write replaces it.
            FileChannel lock = FileChannel.open(
                    beside(file, "lock"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE,
                    LinkOption.NOFOLLOW_LINKS);
            if (lock.tryLock() == null) {
                lock.close();
                throw TextFile.refusal(
                        named, "Another console is using this file. Quit that one, or choose another file.");
            }
            return new SaveFile(named, file, lock);
        } catch (IOException e) {
            throw unwritable(named, e);
        }
    }

    @Override
    public <T> Optional<T> resume(Function<String, T> restore) {
        known = read();
        if (known.filter(TextFile::isGarbled).isPresent()) {
            throw TextFile.refusal(named, "The save is damaged, or in another encoding. It must be UTF-8 or UTF-16.");
        }
        return known.map(text -> TextFile.parse(named, text, restore));
    }

    @Override
    public void keep(Supplier<String> text) {
        Optional<String> found = read();
        if (found.isPresent() && !found.equals(known)) {
            throw TextFile.refusal(
                    named, "Another program has changed this file. Quit, and start again to resume from it.");
        }
        String save = text.get();
        try {
            if (found.isPresent() && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            Path draft = emptyDraft();
            // Ctrl-C would abort a channel's write, but not a stream's.
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                out.write(save.getBytes(UTF_8));
                out.getFD().sync();
            }
            Renaming.replace(draft, file);
        } catch (IOException e) {
            throw unwritable(named, e);
        }
        known = Optional.of(save);
    }

    @Override
    public Optional<Path> file() {
        return Optional.of(named);
    }

    @Override
    public void close() {
        if (!lock.isOpen()) {
            return;
        }
        try (lock) {
            // Neither holds anything, so one that cannot be deleted does no harm.
            beside(file, "tmp").toFile().delete();
            beside(file, "lock").toFile().delete();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<String> read() {
        return Files.exists(file) ? Optional.of(TextFile.read(file)) : Optional.empty();
    }

    /** A table's save tells the cards to come, so a new file is its owner's alone. An old one keeps its permissions. */
    private Path emptyDraft() throws IOException {
        Path draft = beside(file, "tmp");
        Files.deleteIfExists(draft);
        if (!file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return Files.createFile(draft);
        }
        Files.createFile(draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        // Not at its creation, where the umask would take some away.
        return Files.exists(file) ? Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file)) : draft;
    }

    private static Path beside(Path file, String extension) {
        return file.resolveSibling("." + file.getFileName() + "." + extension);
    }

    private static BlackjackException unwritable(Path file, IOException problem) {
        return TextFile.refusal(
                file, "The file cannot be written: " + TextFile.reason(problem) + ". Nothing has changed.");
    }
}
