package dev.payonce.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.Api.Reply;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Making, using and revoking keys through the API. */
class ApiKeysTest extends SharedService {

    private static final String KEYS = "/v1/ops/clients/shop/keys";
    private static final String WHY = "{\"reason\": \"it leaked\"}";
    private static final String[] ADMIN = {"Authorization", Api.basic("admin")};

    @Test
    void aKeyWorksAtOnceIsNeverShownAgainAndStopsAtOnce() {
        Reply made = make(" " + token + " ");
        String secret = made.text("key");

        assertThat(made.status()).isEqualTo(201);
        assertThat(made.header("Cache-Control")).contains("no-store");
        assertThat(api.pay(payment(), bearer(made)).gist()).isEqualTo("201 SUCCEEDED");
        assertThat(api.get(KEYS, ADMIN).body()).contains('"' + token + '"').doesNotContain(secret);
        assertThat(database.jdbc()
                        .sql("select k::text from client_key k union all select i::text from intervention i")
                        .query(String.class)
                        .list())
                .noneMatch(row -> row.contains(secret));

        assertThat(api.post(revocation(made), "{}", ADMIN).gist()).isEqualTo("400 invalid_request");
        Reply revoked = api.post(revocation(made), WHY, ADMIN);
        assertThat(revoked.gist() + " by " + revoked.text("revoked_by")).isEqualTo("200 revoked by admin");
        assertThat(api.pay(payment(), bearer(made)).status()).isEqualTo(401);
        assertThat(api.post(revocation(made), WHY, ADMIN).body()).isEqualTo(revoked.body());
        assertThat(database.jdbc()
                        .sql(
                                "select concat_ws(' ', actor, action, reason) from intervention where detail = ? order by id")
                        .param(token + " (" + made.id() + ")")
                        .query(String.class)
                        .list())
                .containsExactly("admin make_key", "admin revoke_key it leaked");
        assertThat(make(token).status()).as("its name is free again").isEqualTo(201);
    }

    @Test
    void anOperationKeepsTheKeyThatMadeItAndAnotherKeyReplaysIt() {
        Reply made = make(token);
        String id = api.pay(payment(), "Idempotency-Key", key, "Authorization", "Bearer " + made.text("key"))
                .id();
        api.post(revocation(made), WHY, ADMIN);

        Reply replay = api.pay(payment(), "Idempotency-Key", key);
        String refund = api.post("/v1/payments/" + id + "/refunds", "{}").id();

        assertThat(replay.id() + " " + replay.header("Idempotent-Replayed")).isEqualTo(id + " true");
        assertThat(acme.calls(token, "charge")).hasSize(1);
        Reply seen = api.get("/v1/ops/payments/" + id, "Authorization", Api.basic("viewer"));
        assertThat(List.of(seen.text("api_key/id"), seen.text("api_key/name"))).containsExactly(made.id(), token);
        Reply refunded = api.get("/v1/ops/payments/" + id + "/refunds/" + refund, ADMIN);
        assertThat(refunded.text("api_key/id"))
                .isNotEqualTo(made.id())
                .isIn(api.get(KEYS, ADMIN).each("id"));
    }

    @Test
    void aRepeatedRequestMakesOneKey() {
        assertThat(Together.race(
                        4,
                        i -> make(i % 2 == 0 ? token : token.replace("tok", "TOK"))
                                .status()))
                .containsExactlyInAnyOrder(201, 409, 409, 409);
    }

    @Test
    void aKeyOpensOnlyItsOwnClientAndIsRevokedOnlyThere() {
        String payment = api.pay(payment()).header("Location");
        Reply others = api.post("/v1/ops/clients/other/keys", "{\"name\": \"" + token + "\"}", ADMIN);

        assertThat(api.post(revocation(others), WHY, ADMIN).status()).isEqualTo(404);
        assertThat(api.get(payment, bearer(others)).status()).isEqualTo(404);
        assertThat(api.get(KEYS, bearer(others)).status()).isEqualTo(401);
        assertThat(api.get("/v1/ops/clients/nobody/keys", ADMIN).status()).isEqualTo(404);
    }

    @ParameterizedTest
    @ValueSource(strings = {"viewer", "support"})
    void keysAreForAdmins(String role) {
        String[] operator = {"Authorization", Api.basic(role)};

        assertThat(List.of(
                        api.get(KEYS, operator),
                        api.post(KEYS, "{\"name\": \"mine\"}", operator),
                        api.post(KEYS + "/key_0/revoke", WHY, operator)))
                .extracting(Reply::status)
                .containsOnly(403);
    }

    @ParameterizedTest
    @CsvSource({"' ', 1", "'a\nb', 1", "x, 65"})
    void aBadNameIsRefused(String part, int times) {
        assertThat(make(part.repeat(times)).text("errors/0/field")).isEqualTo("name");
    }

    private static Reply make(String name) {
        return api.post(KEYS, Api.JSON.createObjectNode().put("name", name), ADMIN);
    }

    private static String revocation(Reply made) {
        return KEYS + "/" + made.id() + "/revoke";
    }

    private static String[] bearer(Reply made) {
        return new String[] {"Authorization", "Bearer " + made.text("key")};
    }
}
