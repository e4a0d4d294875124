package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import io.blackjack.web.testing.TestClock;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ada has opened the table, and Bo and Cy have joined by its invitation. */
class WhoMayMoveTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final TestClock clock = new TestClock();
    private ServletHost host;
    private Client client;
    private String id;
    private String invite;
    private String bo;
    private String cy;

    @BeforeEach
    void start(@TempDir Path folder) {
        host = new ServletHost(ServletHost.sqlite(folder), pool -> TestServlets.withClock(pool, 10, clock));
        client = host.client();
        id = host.openStacked("casino,21+3=yes", "T T T A 9 9 9 7", "Ada");
        invite = client.getTable(id).at("invite");
        bo = join("Bo");
        cy = join("Cy");
    }

    @AfterEach
    void stop() {
        host.close();
    }

    private String join(String player) {
        return client.move(invite, "'move': 'join', 'player': '" + player + "'")
                .expect(200)
                .at("key");
    }

    private void assertForbidden(String key, String move) {
        long version = client.getTable(id).version();
        client.move(key, move).expect(403, "not-your-seat");
        assertThat(client.getTable(id).version()).isEqualTo(version);
    }

    private void dealToAll() {
        client.move(id, "'move': 'bet', 'amount': 10");
        client.move(bo, "'move': 'deal'").expect(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'bet', 'amount': 5",
                "'side', 'name': '21+3', 'amount': 5",
                "'rebet'",
                "'buy', 'amount': 5",
                "'leave'",
                "'away'",
                "'back'",
                "'hit'"
            })
    void neitherASeatsKeyNorTheInvitationMovesForAnother(String move) {
        assertForbidden(bo, "'player': 'Cy', 'move': " + move);
        assertForbidden(bo, "'player': 'Nobody', 'move': " + move);
        assertForbidden(invite, "'player': 'Cy', 'move': " + move);
    }

    @Test
    void eachKeyHasItsOwnRights() {
        assertForbidden(invite, "'move': 'deal'");
        assertForbidden(invite, "'move': 'timeout'");
        assertForbidden(invite, "'move': 'bet', 'amount': 5");
        assertForbidden(bo, "'move': 'join', 'player': 'Di'");
        for (String guest : List.of(invite, bo)) {
            client.changeRules(guest, "vegas").expect(403, "not-your-seat");
            client.get("api/tables/" + guest + "/keys").expect(403, "not-your-seat");
        }
        client.move(bo, "'move': 'away', 'player': ' BO'").expect(200);
        client.move(id, "'move': 'leave', 'player': 'Cy'").expect(200);
    }

    @Test
    void aMoveForAllSeatsMeansTheKeysOwn() {
        client.move(bo, "'move': 'buy', 'amount': 5");
        client.move(bo, "'move': 'side', 'name': '21+3', 'amount': 1");
        Reply bet = client.move(bo, "'move': 'bet', 'amount': 500");

        assertThat(List.of("0.nextBet", "1.nextBet", "2.nextBet", "0.chips", "1.chips", "2.nextSideBets"))
                .map(field -> bet.at("seats." + field))
                .containsExactly("0", "500", "0", "1000", "1005", "[]");
        dealToAll();
        client.move(bo, "'move': 'insure'").expect(422, "not-your-turn");
    }

    @Test
    void noGuestLearnsTheIdOrAnothersKey() {
        List<Reply> replies = List.of(
                client.getTable(invite),
                client.move(invite, "'move': 'join', 'player': 'Di'"),
                client.move(bo, "'move': 'bet', 'amount': 10"),
                client.move(bo, "'move': 'deal'"),
                client.since(bo, 0),
                client.hint(bo),
                client.move(bo, "'move': 'leave', 'player': 'Cy'"));

        assertThat(replies)
                .allSatisfy(reply -> assertThat(reply.text() + reply.headers()).doesNotContain(id, cy));
        assertThat(client.getTable(bo).at("you")).isEqualTo("Bo");
    }

    @Test
    void theHostCanGetASeatsKeyWhichEndsWithTheSeat() {
        assertThat(client.get("api/tables/" + id + "/keys").at("Bo")).isEqualTo(bo);
        client.move(bo, "'move': 'leave', 'player': 'Bo'").expect(200);
        assertThat(join("Bo")).isNotEqualTo(bo);

        for (String wrong : List.of(bo, id + cy.substring(32), invite + id)) {
            client.getTable(wrong).expect(404, "unknown-table");
            client.hint(wrong).expect(404, "unknown-table");
        }
        client.getTable(cy).expect(200);
    }

    @Test
    void aPlayerMayBeTimedOutOnceTheTableHasWaitedForThem() {
        clock.pass(PATIENCE);
        dealToAll();
        assertForbidden(bo, "'move': 'timeout'");
        clock.pass(PATIENCE.dividedBy(2));
        client.move(id, "'move': 'buy', 'player': 'Ada', 'amount': 1");
        assertForbidden(bo, "'move': 'away', 'player': 'Ada'");
        clock.pass(PATIENCE.dividedBy(2));

        assertForbidden(bo, "'move': 'away', 'player': 'Cy'");
        client.move(bo, "'move': 'away', 'player': 'Ada'").expect(200);
        client.move(bo, "'move': 'timeout'").expect(200);
        assertForbidden(cy, "'move': 'timeout'");
    }

    @ParameterizedTest
    @CsvSource({"timeout, false, 200", "timeout, true, 403", "decline, false, 403"})
    void nobodyIsWaitedForTwiceUnlessTheyHaveAnsweredSince(String insurance, boolean comesBack, int status) {
        dealToAll();
        clock.pass(PATIENCE);
        client.move(id, "'move': 'away', 'player': 'Ada'");
        client.move(id, "'move': '" + insurance + "'");
        if (comesBack) {
            client.move(id, "'move': 'back', 'player': 'Ada'");
        }
        client.move(bo, "'move': 'timeout'").expect(200);
        assertThat(client.move(cy, "'move': 'decline'").at("turn.player")).isEqualTo("Ada");

        client.move(bo, "'move': 'timeout'").expect(status);
    }

    @Test
    void betweenRoundsTheTableWaitsForThoseWithoutABet() {
        client.move(id, "'move': 'bet', 'amount': 10, 'player': 'Ada'");
        assertForbidden(bo, "'move': 'away', 'player': 'Cy'");
        clock.pass(PATIENCE);

        assertForbidden(bo, "'move': 'away', 'player': 'Ada'");
        client.move(bo, "'move': 'away', 'player': 'Cy'").expect(200);
        client.move(cy, "'move': 'back', 'player': 'Cy'").expect(200);
        assertForbidden(bo, "'move': 'away', 'player': 'Cy'");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'bet', 'amount': 500, 'name': 'Ada'    | name",
                "'buy', 'amount': 500, 'Player': 'Ada'  | Player",
                "'deal', 'player': 'Ada'                | player",
                "'timeout', 'player': 'Ada'             | player",
                "'rebet', 'amount': 5                   | amount",
                "'hit', 'amounts': [5]                  | amounts",
                "'join', 'player': 'Di', 'chips': 5     | chips"
            })
    void aFieldThatAMoveDoesNotTakeIsRefusedByName(String move, String field) {
        assertThat(client.move(id, "'move': " + move).expect(400, "invalid").at("error.details.field"))
                .isEqualTo(field);
    }

    @Test
    void aNullFieldIsAbsentAndCreditIsNoMoveHere() {
        client.move(id, "'move': 'bet', 'amount': 5, 'name': null").expect(200);
        client.move(id, "'move': 'credit', 'amount': 5, 'player': 'Ada'").expect(400, "invalid");
    }

    @Test
    void theHostChangesTheRulesAndFriendsStaySeated() {
        client.move(bo, "'move': 'bet', 'amount': 10");
        assertThat(client.changeRules(id, "simple").at("events.0.text")).isEqualTo("Bo sits out.");
        join("Di");
        client.changeRules(id, "seats=3").expect(422, "table-full");
        client.changeRules(id, "vagas").expect(400, "invalid");
        Reply changed = client.changeRules(id, "vegas").expect(200);

        assertThat(changed.json().getAsJsonArray("events")).hasSize(1);
        assertThat(changed.at("events.0.text")).isEqualTo("Di buys 1000 chips.");
        assertThat(client.getTable(bo).at("rules")).isEqualTo("vegas");
    }
}
