package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.RandomRules;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    /** The defaults of the keys from seats on, which none of the presets below changes. */
    private static final String LATER_KEYS =
            "7 none 17 no push push no 1:1 no no no none none none none none none none none 1 bust none no no"
                    + " 1 none none no no no";

    private static final ScoringStrategy OWN = cards -> Score.hard(cards.size());

    @ParameterizedTest
    @CsvSource({
        "simple, 1 no-draw peek none none no 1 no no none no none 0 none 0.01 standard",
        "casino, 6 s17 peek 3:2 any yes 4 no no none yes none 75 1-1000 0.01 standard",
        "vegas, 6 h17 peek 3:2 any yes 4 yes no late yes none 75 1-1000 0.01 standard",
        "atlantic-city, 8 s17 peek 3:2 any yes 4 no no late yes none 75 1-1000 0.01 standard",
        "european, 6 s17 none 3:2 9-11 yes 2 no no none yes none 75 1-1000 0.01 standard",
        "single-deck, 1 h17 peek 3:2 any no 4 no no none yes none 60 1-1000 0.01 standard"
    })
    void aPresetNeverChanges(String name, String values) {
        assertThat(String.join(" ", Rules.parse(name).toMap().values())).isEqualTo(values + " " + LATER_KEYS);
        assertThat(Rules.presets().get(name)).isEqualTo(Rules.parse(name)).hasToString(name);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "push-22 | dealer=h17,resplit-aces=yes,dealer-22=push,free-double=9-11,free-split=yes",
                "textbook | decks=infinite,hole=none,blackjack=1:1,double=none,das=no,hands=1,insurance=no,"
                        + "21-ties-blackjack=yes,bets=none",
                "pontoon | decks=8,dealer=h17,up-cards=0,insurance=no,blackjack=2:1,ties=dealer,blackjack-ties=dealer,"
                        + "hands=3,resplit-aces=yes,hit-split-aces=yes,double-split-aces=yes,double-after-hit=yes,"
                        + "hit-after-double=yes,split-blackjack=yes,stand-from=15,charlie=5,charlie-pays=2:1,"
                        + "dealer-charlie=yes",
                "double-exposure | decks=8,up-cards=2,insurance=no,blackjack=1:1,ties=dealer,blackjack-ties=player,"
                        + "double=9-11,hands=2"
            })
    void theLaterPresetsNeverChangeEither(String name, String keys) {
        assertThat(Rules.parse(keys)).isEqualTo(Rules.parse(name)).hasToString(name);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "simple,spots=2 | bets",
                "push-22,hole=none | hole",
                "push-22,rescue=yes | rescue",
                "free-split=yes,bets=none | bets",
                "free-double=10-11,bets=none | bets",
                "21-ties-blackjack=yes | hole",
                "textbook,obo=yes | obo",
                "up-cards=0 | insurance",
                "double-exposure,hole=none | hole",
                "double-exposure,21+3=yes | 21+3",
                "charlie-pays=2:1 | charlie",
                "dealer-charlie=yes | charlie",
                "hit-after-double=yes,rescue=yes | rescue",
                "split-blackjack=yes,hole=none | hole",
                "split-blackjack=yes,blackjack=none,insurance=no | blackjack"
            })
    void aKeyIsRefusedWithoutWhatItNeeds(String rules, String needed) {
        assertRefused(INVALID, () -> Rules.parse(rules)).contains("does not go with", needed);
    }

    @Test
    void theKeysAreListedInOrder() {
        assertThat(String.join(" ", Rules.keys().keySet()))
                .isEqualTo("decks dealer hole blackjack double das hands resplit-aces hit-split-aces surrender"
                        + " insurance charlie penetration bets chip scoring seats without"
                        + " dealer-stands obo ties blackjack-ties 21-wins win double-after-hit"
                        + " double-split-aces rescue 777 678 long-21 perfect-pairs 21+3"
                        + " lucky-ladies own-payout own-side-bets"
                        + " spots dealer-22 free-double free-split 21-ties-blackjack"
                        + " up-cards stand-from charlie-pays dealer-charlie hit-after-double split-blackjack");
        assertThat(Rules.keys()).containsEntry("decks", "1 to 8");
    }

    @Test
    void theManualHasARowForEveryKeyAndEveryPreset() throws IOException {
        String manual = Files.readString(Path.of("../docs/rules.md"));
        Rules.keys()
                .forEach((key, values) -> assertThat(manual)
                        .contains("| `" + key + "` | " + values + " | "
                                + Rules.casino().toMap().get(key) + " | "
                                + Rules.meanings().get(key) + " |"));
        Rules.presets()
                .forEach((name, rules) -> assertThat(
                                manual.lines().filter(line -> line.startsWith("| `" + name + "` |")))
                        .singleElement()
                        .satisfies(row ->
                                assertThat(Rules.parse(row.split("`", -1)[3])).isEqualTo(rules)));
    }

    @Test
    void anyRulesReadBack() {
        Random random = new Random(21);
        for (int sample = 0; sample < 500; sample++) {
            Rules rules = RandomRules.anyScoring(random);
            assertThat(Rules.parse(rules.toString(), RandomRules.CUSTOM))
                    .isEqualTo(rules)
                    .hasSameHashCodeAs(rules);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'' | casino",
                "decks=2 | casino,decks=2",
                " VEGAS , Decks = 2, | vegas,decks=2",
                "decks=1,decks=8,surrender=late | atlantic-city",
                "blackjack=6:4,bets=1.0-1000.00,chip=.01 | casino",
                "blackjack=100:1,bets=5-5,chip=0.5 | casino,blackjack=100:1,bets=5-5,chip=0.50",
                "blackjack=1:100,penetration=90 | casino,blackjack=1:100,penetration=90",
                "without=k10a,777=6:2/3:1/3:1,win=2:2 | casino,without=ATK,777=3:1",
                "21+3=100/40/30/10/5,perfect-pairs=09/9/9 | casino,perfect-pairs=9,21+3=yes",
                "2D $25-$1,000 21+3 | casino,decks=2,bets=25-1000,21+3=yes",
                "bets=€5 - 500,678=2:1 | casino,bets=5-500,678=2:1",
                "spanish-21,decks=8 | spanish-21,decks=8"
            })
    void equalRulesHaveOneSpelling(String typed, String written) {
        assertThat(Rules.parse(typed)).hasToString(written).isNotEqualTo(Rules.simple());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "deks=2 | Unknown rule \"deks\". Did you mean \"decks\"?",
                "hols=none | Did you mean \"hole\"?",
                "bats=1-5 | Did you mean \"bets\"?",
                "penetrati=5 | Did you mean \"penetration\"?",
                "xxdealer=h17 | Did you mean \"dealer\"?",
                "dexxx=2 | The rules are decks, dealer, hole",
                "colour=red | The rules are decks, dealer, hole",
                "vegs | Unknown preset \"vegs\". Did you mean \"vegas\"?",
                "monaco | The presets are simple, casino",
                "decks | It takes 1 to 8",
                "decks=9 | The rule decks cannot be \"9\". It takes 1 to 8.",
                "decks=0 | 1 to 8",
                "hands=5 | 1 to 4",
                "charlie=4 | 5 to 7",
                "penetration=91 | 0 to 90",
                "das=maybe | yes or no",
                "blackjack=3:0 | from 1 to 100",
                "blackjack=0:1 | from 1 to 100",
                "blackjack=101:1 | from 1 to 100",
                "blackjack=1:101 | from 1 to 100",
                "bets=10-5 | The smaller amount comes first",
                "bets=0-5 | The smallest amount is 0.01",
                "bets=1..-5 | is not an amount",
                "chip=0.001 | at most two",
                "chip=none | 0.01 or a multiple",
                "scoring=german | standard, aces-low, or values",
                "european,surrender=late | surrender=late does not go with hole=none. Set hole=peek",
                "surrender=early | surrender=early does not go with hole=peek. Set hole=none",
                "surrender=es10 | surrender=es10 does not go with hole=peek",
                "blackjack=none | insurance=yes does not go with blackjack=none. Set insurance=no",
                "bets=6-9,chip=5 | bets=6-9 does not go with chip=5",
                "bets=1-4,chip=5 | bets=1-4 does not go with chip=5",
                "surrender=early | hole=none,obo=yes",
                "obo=yes | obo=yes does not go with hole=peek. Set hole=none",
                "double-split-aces=yes | double-split-aces=yes does not go with hit-split-aces=no",
                "spanish-21,das=no | double-split-aces=yes does not go with das=no",
                "simple,21+3=yes | 21+3=yes does not go with bets=none",
                "without=23456789 | Six ranks or more must stay",
                "without=1 | ranks such as T",
                "dealer-stands=20 | 15 to 19",
                "777=3:1/2:1 | spades/one suit/mixed",
                "21+3=1/2/3 | yes for 100/40/30/10/5",
                "lucky-ladies=10001 | from 0 to 10000"
            })
    void aRefusalSaysWhatWouldBeRight(String typed, String message) {
        assertRefused(INVALID, () -> Rules.parse(typed)).contains(message);
    }

    @Test
    void severalKeysChangeInOneStep() {
        assertThat(Rules.parse("vegas").with("hole=none,surrender=es10").surrender())
                .isEqualTo(SurrenderRule.EARLY_EXCEPT_ACE);
    }

    @Test
    void theLimitsAreBetsThatCanBeMade() {
        Rules rules = Rules.parse("bets=6-24,chip=5");
        assertThat(rules.minBet()).isEqualTo(Chips.of(10));
        assertThat(rules.maxBet()).isEqualTo(Chips.of(20));
    }

    @Test
    void anOwnScoringIsComparedAndWrittenByItsName() {
        Rules own = Rules.simple().withScoring("own", OWN);
        assertThat(own)
                .hasToString("simple,scoring=own")
                .isEqualTo(Rules.simple().withScoring("own", cards -> null));
        assertThat(own.with("decks=2").scoring()).isSameAs(OWN);
        assertThat(own.with("scoring=standard").scoring()).isSameAs(ScoringStrategy.standard());
        assertThat(Rules.parse("scoring=aces-low", own.own()).scoring()).isSameAs(ScoringStrategy.acesLow());
        assertRefused(UNSUPPORTED_SCORING, () -> Rules.parse(own.toString(), OwnRules.NONE))
                .contains("\"own\"");
        assertRefused(INVALID, () -> own.withScoring("standard", OWN)).contains("other than");
        assertRefused(INVALID, () -> own.withScoring("a,decks=2", OWN)).contains("lower-case letters");
    }

    @Test
    void actionsAreReadInAnyCase() {
        for (Action action : Action.values()) {
            assertThat(Action.parse(" " + action.name())).isEqualTo(action);
        }
        assertThat(Action.parse("Hold")).isEqualTo(Action.STAND);
        assertRefused(INVALID, () -> Action.parse("fold")).contains("\"fold\"", "hit, stand");
    }
}
