package io.blackjack.cli.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import org.junit.jupiter.api.Test;

class RenamingTest {
    private int tries;

    @Test
    void aFileThatIsBrieflyInUseIsWaitedForButNotForEver() throws IOException {
        Renaming.patiently(() -> failUntil(3));
        assertThat(tries).isEqualTo(3);

        assertThatThrownBy(() -> Renaming.patiently(() -> failUntil(100))).isInstanceOf(AccessDeniedException.class);
    }

    private void failUntil(int attempt) throws IOException {
        if (++tries < attempt) {
            throw new AccessDeniedException("game");
        }
    }
}
