package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShorthandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6D H17 DAS LS RSA 6:5      | vegas,blackjack=6:5
            2 decks, S17, no DAS       | decks=2,das=no
            SD NDAS                    | decks=1,das=no
            dd; h17; BJ 6/5            | decks=2,dealer=h17,blackjack=6:5
            8-deck blackjack pays 2:1  | decks=8,blackjack=2:1
            D8                         | double=8-11
            european DA2               | european,double=any
            D10 SP2 HSA                | double=10-11,hands=2,hit-split-aces=yes
            NS NRSA vegas              | dealer=h17
            NLS NRSA vegas             | dealer=h17
            ES                         | surrender=early,hole=none
            ES10 ENHC                  | surrender=es10,hole=none
            OBO                        | hole=none,obo=yes
            NHC 60%                    | hole=none,penetration=60
            CSM                        | penetration=0
            4.5/6                      | casino
            5/6                        | penetration=83
            1.25/2 2D                  | decks=2,penetration=62
            Atlantic City decks=4      | atlantic-city,decks=4
            scoring=aces-low H17       | scoring=aces-low,dealer=h17
            das=false rescue=TRUE      | das=no,rescue=yes
            vegas surrender=false      | vegas,surrender=none
            blackjack=6/5 777=2/1      | blackjack=6:5,777=2:1
            ve gas, bets = 5 - 5 0     | vegas,bets=5-50
            """)
    void shorthandMeansTheSameAsItsKeys(String shorthand, String notation) {
        assertThat(Rules.parse(shorthand)).isEqualTo(Rules.parse(notation));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            S17 H17        | "s17" and "h17" contradict
            8D 4.5/6       | "8d" and "4.5/6" contradict
            vegas european | "vegas" and "european" contradict
            6/5            | write BJ before it
            6D H71         | Did you mean "h17"?
            9D             | 1 to 8
            95%            | 0 to 90
            LS ENHC        | surrender=late does not go with hole=none
            surrender=true | late, early
            """)
    void whatIsAmbiguousOrWrongIsNamed(String shorthand, String message) {
        assertRefused(INVALID, () -> Rules.parse(shorthand)).contains(message);
    }

    @Test
    void everyExampleMatchesItsOwnShorthand() {
        for (Key<?> key : Keys.ALL) {
            for (Shorthand shorthand : key.shorthands()) {
                assertThat(shorthand.examples()).allMatch(word -> word.matches(shorthand.regex()));
            }
        }
    }

    @Test
    void shorthandAlsoChangesExistingRules() {
        assertThat(Rules.casino().with("2D H17")).hasToString("casino,decks=2,dealer=h17");
    }
}
