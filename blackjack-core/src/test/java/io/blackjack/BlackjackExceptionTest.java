package io.blackjack;

import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.BlackjackException.Code;
import io.blackjack.cards.Cards;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.table.Table;
import io.blackjack.table.Tables;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlackjackExceptionTest {
    @Test
    void codesKeepTheirSpelling() {
        assertThat(Code.values())
                .extracting(Code::toString)
                .contains("invalid", "illegal-action", "not-your-turn", "unknown-player", "bad-bet")
                .contains("not-enough-chips", "damaged-save", "newer-save", "stale-turn", "name-taken")
                .contains("table-full", "unsupported-scoring", "shoe-too-short");
    }

    @Test
    void theDetailsAreWhatTheMessageIsMadeOf() {
        Table poor = Tables.dealt("casino", "6 9 5 9").removeChips("Ada", Chips.parse("85.50"));
        BlackjackException refusal = refusalOf(Code.NOT_ENOUGH_CHIPS, () -> poor.play(Action.DOUBLE));
        assertThat(refusal.details())
                .containsEntry("has", new BigDecimal("4.50"))
                .containsEntry("actions", List.of("hit", "stand"));
        assertThat(refusal.toJson()).isEqualTo("""
                {"error":{"code":"not-enough-chips","message":"Cannot double: Ada has 4.50 chips and needs 10. \
                Choose hit or stand.","details":{"action":"double","player":"Ada","has":4.5,"needs":10,\
                "actions":["hit","stand"],"why":"action"}}}""");
        assertThat(refusalOf(Code.ILLEGAL_ACTION, () -> poor.play(Action.SPLIT)).details())
                .containsEntry("why", "no-pair");
    }

    @Test
    void aNameStaysTextThoughItLooksLikeANumberOrADetail() {
        Table table = Tables.stacked("simple", "").join("10").join("{has}");
        assertThat(refusalOf(Code.NAME_TAKEN, () -> table.join("10")).details()).containsEntry("player", "10");
        assertRefused(Code.UNKNOWN_PLAYER, () -> table.leave("{players}"))
                .isEqualTo("Nobody called \"{players}\" is at the table. Seated: 10 and {has}.");
    }

    @Test
    void thePublicTemplateTakesWhatIsBetweenDoubleQuotesAsTyped() {
        BlackjackException refusal = new BlackjackException(
                Code.INVALID, "{player}: \"{text}\" is no {what}. Try \"{meant}\".", "Ada", "hti", "move", "hit");
        assertThat(refusal.getMessage(Messages.english(), name -> "@" + name, text -> "<" + text + ">"))
                .isEqualTo("@Ada: \"<hti>\" is no move. Try \"hit\".");
    }

    @Test
    void theDetailsSurviveSerialization() throws Exception {
        BlackjackException refusal =
                new BlackjackException(Code.INVALID, "{has} of {cards}", Chips.of(5), Cards.parse("AS KH"));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(refusal);
        Object read = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        assertThat(((BlackjackException) read).toJson()).isEqualTo(refusal.toJson());
    }

    @Test
    void quotedTextCannotDriveATerminal() {
        String typed = "a\033[2J\n" + (char) 0x9B + (char) 0x202E + "é";
        assertThat(new BlackjackException(Code.INVALID, typed)).hasMessage("a?[2J???é");
    }

    @Test
    void aLongMessageKeepsItsStartAndItsAdvice() {
        assertThat(new BlackjackException(Code.INVALID, "Unknown " + "x".repeat(70_000) + ". Try hit.").getMessage())
                .startsWith("Unknown x")
                .endsWith("x. Try hit.")
                .hasSizeLessThan(600);
    }
}
