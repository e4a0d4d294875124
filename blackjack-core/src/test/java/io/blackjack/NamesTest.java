package io.blackjack;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NAME_TAKEN;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.lastpanther.ScoreSheet;
import io.blackjack.rules.Rules;
import io.blackjack.table.Saves;
import io.blackjack.table.SeatView;
import io.blackjack.table.Table;
import io.blackjack.text.Narrator;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The table and the score sheet take the same new names, and open any that they stored. */
class NamesTest {
    private static final Table TABLE = Table.open(Rules.simple()).join("Ada");

    private static String name(String template) {
        return Pattern.compile("<(\\w+)>")
                .matcher(template)
                .replaceAll(code -> Character.toString(Integer.parseInt(code.group(1), 16)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<200B>",
                "<3164>",
                "<2800> <FE0F>",
                "<115F><1160>",
                "<E0041>",
                "<AD>",
                "B<202E>o",
                "B<2066>o",
                "B<2028>o"
            })
    void aNameMustShowAndMustLeaveItsLineAlone(String template) {
        assertRefused(INVALID, () -> TABLE.join(name(template))).startsWith("A name");
        assertThat(ScoreSheet.nameProblem(List.of(name(template)), 0)).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ada<200B>", "a<AD>DA", "<3164> Ada", "Ada <200D>", "A<2060>da<FE0F>"})
    void invisibleCharactersDoNotMakeAnotherName(String template) {
        assertRefused(NAME_TAKEN, () -> TABLE.join(name(template))).startsWith("Ada is already");
        assertRefused(
                        NAME_TAKEN,
                        () -> Table.open(Rules.simple()).join(name(template)).join("Ada"))
                .contains("already");
        assertRefused(INVALID, () -> ScoreSheet.of(List.of("Ada", "Bo", name(template))))
                .contains("Two players");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<1F469><200D><1F4BB>",
                "<2764><FE0F>",
                "<639><644><6CC><200C><631><636><627>",
                "<5D3><5DF><200F>"
            })
    void emojiAndPersianStayWhole(String template) {
        assertThat(TABLE.join(name(template)).view().seats().get(1).player()).isEqualTo(name(template));
        assertThat(ScoreSheet.of(List.of("Ada", "Bo", name(template))).players())
                .endsWith(name(template));
    }

    @Test
    void whatWasStoredStillOpens() {
        String save = TABLE.join("B")
                .join("C")
                .join("D")
                .save()
                .replace("seat B", "seat Ada%E2%80%8B")
                .replace("seat C", "seat %E3%85%A4")
                .replace("seat D", "seat D%E2%80%AEx");
        Table table = Table.restore(Saves.mended(save)).leave(name("Ada<200B>"));
        assertThat(table.view().seats()).map(SeatView::player).containsExactly("Ada", name("<3164>"), name("D<202E>x"));
        assertThat(Narrator.plain().tell(table.leave(name("D<202E>x")).events()))
                .containsExactly("D?x leaves.");

        String sheet = name("{\"players\": [\"Ada\", \"A<AD>da\", \"<3164>\"], \"rounds\": []}");
        assertThat(ScoreSheet.restore(sheet).rematch().save()).isEqualTo(sheet);
    }
}
