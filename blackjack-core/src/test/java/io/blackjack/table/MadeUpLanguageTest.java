package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.RandomRules;
import io.blackjack.Refusals;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Seed;
import io.blackjack.history.Stats;
import io.blackjack.rules.Chips;
import io.blackjack.strategy.Decision;
import io.blackjack.testing.MadeUpLanguage;
import io.blackjack.text.Narrator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays random games in a made-up language, and looks for English in all that a player is shown. */
class MadeUpLanguageTest {
    private static final Messages WORDS = Messages.english().withProperties(MadeUpLanguage.file());

    /** Names, cards and users' text are replaced, so that only the library's own words are left. */
    private static final Narrator NARRATOR =
            Narrator.of(WORDS).withNames(name -> "#").withCards(card -> "#").withQuoting(text -> "#");

    /** The names that the tests' own rules have, which no catalogue can translate. */
    private static final Pattern OWN_NAMES =
            Pattern.compile("siebzehn-und-vier|never-busts|all-the-same|by-the-card|aces-low|\\bred\\b");

    private static final List<String> TYPED = Stream.of(
                    "hit",
                    "stand",
                    "double",
                    "split",
                    "surrender",
                    "insure",
                    "yes",
                    "even money",
                    "hti",
                    "rebet",
                    "bet",
                    "side",
                    "buy",
                    "join",
                    "leave",
                    "deal",
                    "timeout",
                    "half",
                    "all in",
                    "min",
                    "21+3",
                    "25",
                    "0",
                    "1,000",
                    "0,001",
                    "7,50",
                    "10%",
                    "0%",
                    "9999999999999",
                    "lucky ladies",
                    "xyzzy",
                    "x".repeat(600))
            .map(MadeUpLanguage::translate)
            .toList();

    @Property(seed = "20", tries = 60)
    void aPlayerIsShownNoEnglish(@ForAll long seed) {
        assertThat(shownInARandomGame(seed, NARRATOR, WORDS))
                .hasSizeGreaterThan(20)
                .filteredOn(MadeUpLanguageTest::hasEnglish)
                .isEmpty();
    }

    /** This is the control: the same search must find one message that was left untranslated. */
    @Test
    void oneEnglishMessageWouldBeFound() {
        Messages mostly = WORDS.with(Map.of("event.shuffled", "The dealer shuffles."));
        assertThat(shownInARandomGame(
                        1, Narrator.of(mostly).withNames(name -> "#").withCards(card -> "#"), mostly))
                .filteredOn(MadeUpLanguageTest::hasEnglish)
                .contains("The dealer shuffles.");
    }

    private static boolean hasEnglish(String shown) {
        return OWN_NAMES.matcher(shown).replaceAll("").matches("(?s).*[A-Za-z].*");
    }

    private static List<String> shownInARandomGame(long seed, Narrator narrator, Messages words) {
        Random random = new Random(seed);
        RandomPlay players = new RandomPlay(seed);
        Table table = Table.open(RandomRules.anyScoring(random), Seed.of(seed));
        List<String> shown = new ArrayList<>(table.rules().lines(words));
        shown.add(table.rules().describe(words));
        Stats stats = Stats.none();
        while (table.view().round() < 6) {
            table = table.apply(players.next(table.view()));
            stats = stats.plus(table.finishedRounds());
            shown.addAll(narrator.tell(table.events()));
            table.events().forEach(event -> shown.add(narrator.tell(event)));
            shown.add(narrator.ask(table.view()));
            refusalsOfRandomLines(table, random, words).forEach(refusal -> shown.add(narrator.explain(refusal)));
        }
        stats.players().forEach(player -> shown.add(narrator.sumUp(player)));
        return shown;
    }

    private static List<BlackjackException> refusalsOfRandomLines(Table table, Random random, Messages words) {
        List<SeatView> seats = table.view().seats();
        String speaker = seats.isEmpty()
                ? "nobody"
                : seats.get(random.nextInt(seats.size())).player();
        List<BlackjackException> refusals = new ArrayList<>();
        for (int attempt = 0; attempt < 4; attempt++) {
            String line = Stream.generate(
                            () -> random.nextInt(9) == 0 ? speaker : TYPED.get(random.nextInt(TYPED.size())))
                    .limit(1 + random.nextInt(2))
                    .collect(Collectors.joining(" "));
            try {
                table.apply(
                        attempt % 2 == 0
                                ? List.of(Move.read(line, speaker, table.view(), words))
                                : Move.readAtKeyboard(line, table.view(), words));
            } catch (BlackjackException refusal) {
                refusals.add(refusal);
                if (hasSeveralCauses(refusal.code())) {
                    assertThat(refusal.details()).as(refusal.getMessage()).containsKey("why");
                }
            }
        }
        return refusals;
    }

    private static boolean hasSeveralCauses(BlackjackException.Code code) {
        return switch (code) {
            case INVALID, ILLEGAL_ACTION, BAD_BET, NOT_ENOUGH_CHIPS, UNKNOWN_PLAYER -> true;
            default -> false;
        };
    }

    @ParameterizedTest
    @CsvSource({"casino, T 9 6 9, ''", "casino, A A K 9, ''", "casino, 8 9 8 9 3, split", "simple, 5 T 5 9 6, hit"})
    void hintsAndTheCoachHaveNoEnglishEither(String rules, String cards, String action) {
        Table dealt = Tables.dealt(rules, cards);
        TableView view = (action.isEmpty() ? dealt : Tables.played(dealt, action)).view();
        Advice advice = Analysis.advise(view);
        List<String> shown = new ArrayList<>(List.of(
                NARRATOR.advise(advice),
                NARRATOR.weigh(view, advice),
                NARRATOR.tell(Analysis.dealerOdds(Decision.of(view)))));
        view.actions().forEach(taken -> NARRATOR.review(view, advice, taken).ifPresent(shown::add));
        assertThat(shown)
                .hasSizeGreaterThan(3)
                .filteredOn(MadeUpLanguageTest::hasEnglish)
                .isEmpty();
    }

    @Test
    void inJsonOnlyTheSentencesFollowTheLanguage() {
        Table table = Tables.played(Tables.dealt("spanish-21,21+3=yes", "8 9 8 9 3 K"), "split stand stand");
        assertThat(withoutSentences(table.toJson(WORDS))).isEqualTo(withoutSentences(table.toJson()));
        assertThat(table.toJson(WORDS)).doesNotContain("dealer wins", "decks.", " stands.");
        BlackjackException refusal =
                Refusals.refusalOf(BlackjackException.Code.BAD_BET, () -> table.betAll(Chips.of(5000)));
        assertThat(withoutSentences(refusal.toJson(WORDS))).isEqualTo(withoutSentences(refusal.toJson()));
        assertThat(hasEnglish(refusal.getMessage(WORDS))).isFalse();
        assertThat(refusal).hasMessage("Cannot bet 5000: bets are from 1 to 1000.");
    }

    private static JsonElement withoutSentences(String json) {
        return JsonParser.parseString(json.replaceAll(
                "\"(text|message|description|blackjackName)\":\"[^\"]*\"|\"(lines)\":\\[[^]]*]", "\"$1$2\":0"));
    }
}
