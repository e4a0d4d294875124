package io.blackjack.cli.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class AtomicRenameTest {
    private int tries;

    @Test
    void aFileThatIsBrieflyInUseIsWaitedForButNotForEver() throws IOException {
        AtomicRename.withRetries(Duration.ZERO, () -> failUntil(3));
        assertThat(tries).isEqualTo(3);

        assertThatThrownBy(() -> AtomicRename.withRetries(Duration.ZERO, () -> failUntil(100)))
                .isInstanceOf(AccessDeniedException.class);
    }

    private void failUntil(int firstSuccess) throws IOException {
        if (++tries < firstSuccess) {
            throw new AccessDeniedException("game");
        }
    }
}
