package dev.payonce.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** Finding payments with what a customer can tell support. */
class SearchTest extends SharedService {

    @Test
    void aPaymentIsFoundByEachThingThatIsKnownOfIt() {
        String email = "Jörg+" + token + "@Shop.example";
        ObjectNode body =
                tagged().put("amount", 4321).put("customer", "cus_" + token).put("save_payment_method", true);
        body.putObject("shopper").put("id", "s-" + token).put("email", email);
        String id = api.pay(body).id();
        String other = api.pay(tagged().put("currency", "JPY")).id();

        for (String query : List.of(
                "email=" + encode(email.toUpperCase(Locale.ROOT)),
                "email=" + encode(email).replace("%2B", "+"),
                "email=" + encode("Jörg Example <" + email + ">"),
                "q=" + encode("\u00a0mailto:" + email.toLowerCase(Locale.ROOT) + "\u200b\n"),
                "q=cus_" + token,
                "shopper_id=s-" + token,
                "amount=4321",
                "currency=eur",
                "last4=4242",
                "last4=" + encode("•••• 4242"))) {
            assertThat(found(query)).as(query).containsExactly(id);
        }
        assertThat(found("")).containsExactly(other, id);
        assertThat(found("amount=4321&currency=JPY")).isEmpty();
        assertThat(found("shopper_id=S-" + token)).isEmpty();
    }

    @Test
    void theBoxTakesTheStartOfAnOrderIdAndNoCharacterIsAWildcard() {
        String odd = "%_\\' :*&|%1$s";
        String plain = api.pay(tagged().put("order_id", "Über-" + token)).id();
        String hashed =
                api.pay(tagged().put("order_id", "#Über-" + token + odd)).id();

        assertThat(List.of("ü", "üBER-", " # über-" + token + " ", "#Über-" + token))
                .allSatisfy(start -> assertThat(found("q=" + encode(start))).containsExactly(hashed, plain));
        for (int length = 1; length <= odd.length(); length++) {
            assertThat(found("q=" + encode("über-" + token + odd.substring(0, length))))
                    .containsExactly(hashed);
        }
        assertThat(List.of("%", "_ber", "ü%", "ber", "#", "'", "\\", "ü".repeat(1100)))
                .allSatisfy(start -> assertThat(found("q=" + encode(start))).isEmpty());
        assertThat(found("order_id=" + encode("Über-" + token))).containsExactly(plain);
    }

    @Test
    void aPaymentIsFoundWhileItsFirstCallIsOut() {
        var gate = new CountDownLatch(1);
        acme.on(token, "charge", FakeProvider.after(gate, FakeProvider.Call::answer));
        String id = api.start(tagged());
        acme.awaitCalls(token, "charge", 1);

        assertThat(database.jdbc()
                        .sql(
                                "select is_unanswered(status, provider_id, send_at, recover_at) from operation where id = ?")
                        .param(service.stored(id).id().value())
                        .query(Boolean.class)
                        .single())
                .as("it is left out of the index, and so enters it only once")
                .isTrue();
        assertThat(found("status=PENDING")).containsExactly(id);
        gate.countDown();
        api.reaches(id, "SUCCEEDED");
        assertThat(found("status=PENDING")).isEmpty();
        assertThat(found("")).containsExactly(id);
    }

    @Test
    void aClientListsItsOwnPaymentsByShopperAndPeriod() {
        ObjectNode body = payment();
        body.putObject("shopper").put("id", token);
        Api.Reply paid = api.pay(body);
        api.pay(body, "Authorization", Api.bearer("neighbour")).id();
        Instant at = Instant.parse(paid.text("created_at"));
        String day = at.toString().substring(0, 10);
        String list = "/v1/payments?shopper_id=" + token;

        assertThat(List.of("", "&from=" + day + "&to=" + day, "&from=" + at, "&to=" + at.plusNanos(1000)))
                .allSatisfy(
                        period -> assertThat(api.get(list + period).each("id")).containsExactly(paid.id()));
        assertThat(List.of("&to=" + at, "&from=" + at.plusNanos(1000), "&to=2001-01-01", "&status=FAILED"))
                .allSatisfy(period -> assertThat(api.get(list + period).body()).contains("\"data\":[]"));
    }

    @Test
    void textThatLooksLikeTheIndexedMembersDoesNotStopAPayment() {
        ObjectNode body = tagged().put("description", "\"shopper\" \"customer\" \\u0000")
                .put("order_id", token + "İ".repeat(210));
        body.withObject("metadata")
                .put("shopper", "")
                .put("customer", "İ".repeat(500))
                .put("method", "\\u0000");
        body.putObject("provider_options").putObject("acme").putObject("risk").putNull("metadata");

        assertThat(api.pay(body).gist()).isEqualTo("201 SUCCEEDED");
        assertThat(found("")).hasSize(1);
        body.remove(List.of("metadata", "order_id"));
        assertThat(api.pay(body).gist()).isEqualTo("201 SUCCEEDED");
    }

    @Test
    void aProvidersTextThatPostgresCannotHoldDoesNotStopAPayment() {
        String odd = "\0 \ud800 " + "x".repeat(5000);
        acme.on(token, "charge", call -> {
            ObjectNode charge = call.execute();
            ((ObjectNode) charge.get("saved")).put("customer", odd);
            call.reply(200, charge);
        });
        acme.on(token + "d", "charge", FakeProvider.declining(odd));
        ObjectNode saving = tagged().put("save_payment_method", true);
        saving.putObject("shopper").put("id", token);

        assertThat(api.pay(saving).gist()).isEqualTo("201 SUCCEEDED");
        Api.Reply declined = api.pay(tagged().put("payment_method", token + "d"));

        assertThat(found("")).hasSize(2);
        assertThat(database.jdbc()
                        .sql(
                                "select outcome from operation o, tries_of(status, o.provider, route, progress) where id = ?")
                        .param(service.stored(declined.id()).id().value())
                        .query(String.class)
                        .single())
                .isEqualTo("DECLINED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            amount=19.99 | minor units
            currency=EURO | ISO 4217
            email=kim | one whole address
            last4=4242424242424242 | last four digits
            from=31.12.2026 | a date such as
            from=2026-02-02&to=2026-02-01 | must be after from
            shopper_id=%00 | NUL
            """)
    void aValueThatCannotMatchIsRefusedWithItsCause(String query, String cause) {
        Api.Reply reply = api.get("/v1/ops/payments?" + query, "Authorization", Api.basic("viewer"));

        assertThat(reply.gist()).isEqualTo("400 invalid_request");
        assertThat(reply.body()).contains(cause).doesNotContain("424242");
    }

    private ObjectNode tagged() {
        ObjectNode body = payment();
        body.putObject("metadata").put("test", "Tag " + token);
        return body;
    }

    private List<String> found(String query) {
        Api.Reply reply = api.get(
                "/v1/ops/payments?metadata=tAG+" + token + (query.isEmpty() ? "" : "&" + query),
                "Authorization",
                Api.basic("viewer"));
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        return reply.each("id");
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }
}
