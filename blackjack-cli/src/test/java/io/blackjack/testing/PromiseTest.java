package io.blackjack.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PromiseTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a: 1, b: null}            | {b: null, c: 2, a: 1}
            {seats: [{chips: 7.5}]}    | {seats: [{chips: 7.50, side: 0}]}
            {error: {message: No}}     | {error: {message: Never}}
            {description: Six}         | {description: Several}
            {events: [{text: Hit}]}    | {events: [{text: Draws}]}
            {remarks: {hit: Bad}}      | {remarks: {hit: Poor}}
            {details: {choices: [a]}}  | {details: {choices: [b, a]}}
            {ev: -0.004}               | {ev: -0.0040000009}
            {cost: {hit: 0}}           | {cost: {hit: 1e-16}}
            """)
    void isKeptByNewFieldsOtherProseMoreChoicesAndRounding(String recorded, String answer) {
        assertThat(breaches(recorded, answer)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {seats: [{chips: 7.5}]}    | {seats: [{chips: 7.5000000001}]} | seats.0.chips
            {seed: 9007199254740993}   | {seed: 9007199254740992}         | seed
            {ev: {hit: -0.5}}          | {ev: {hit: -0.500000002}}        | ev.hit
            {ev: {hit: -0.5}}          | {ev: {hit: -0.499999998}}        | ev.hit
            {chips: 5}                 | {chips: "5"}                     | chips
            {chips: 5}                 | {stack: 5}                       | chips
            {soft: true}               | {soft: false}                    | soft
            {turn: null}               | {}                               | turn
            {net: null}                | {net: 0}                         | net
            {turn: {}}                 | {turn: null}                     | turn
            {actions: [hit]}           | {actions: [hit, stand]}          | actions
            {actions: [hit]}           | {actions: []}                    | actions
            {actions: [hit]}           | {actions: hit}                   | actions
            {cards: [AS, KD]}          | {cards: [AS, KH]}                | cards.1
            {error: {code: bad-bet}}   | {error: {code: invalid}}         | error.code
            {error: {message: No}}     | {error: {text: No}}              | error.message
            {error: {message: No}}     | {error: {message: 0}}            | error.message
            {text: Hit}                | {text: null}                     | text
            {remarks: {hit: Bad}}      | {remarks: {}}                    | remarks.hit
            {details: {text: hti}}     | {details: {text: hit}}           | details.text
            {details: {choices: [a]}}  | {details: {choices: [b, c]}}     | details.choices
            {details: {actions: [a]}}  | {details: {actions: [a, b]}}     | details.actions
            """)
    void isBrokenByAnyOtherChangeAndSaysWhere(String recorded, String answer, String place) {
        assertThat(breaches(recorded, answer)).singleElement().asString().startsWith(place + " was ");
    }

    private static List<String> breaches(String recorded, String answer) {
        return new Promise(JsonParser.parseString(recorded)).breaches(JsonParser.parseString(answer));
    }
}
