package io.blackjack.cli.io;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Finds the folder in which the console keeps a user's games. */
public final class StateFolder {
    private StateFolder() {}

    /** Takes the process's environment variables, and Java's properties {@code os.name} and {@code user.home}. */
    public static Path of(Map<String, String> environment, String system, String userHome) {
        Path home = folder(environment, "HOME").orElseGet(() -> Path.of(userHome));
        Path usual = home.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".local/state");
        if (system.startsWith("Windows")) {
            usual = folder(environment, "LOCALAPPDATA").orElseGet(() -> Path.of(userHome, "AppData", "Local"));
        }
        return folder(environment, "XDG_STATE_HOME").orElse(usual).resolve("blackjack");
    }

    /** The XDG specification has a path ignored that is empty or relative. */
    private static Optional<Path> folder(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable)).map(Path::of).filter(Path::isAbsolute);
    }
}
