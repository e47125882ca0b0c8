package dev.payonce.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What a checkout page sends: payment details, the shopper and options; and the actions that come back. */
class FirstPaymentTest extends SharedService {

    private final String secret = Api.token("secret");

    @Test
    void detailsReachTheProviderOnEveryRepeatAndAreThenErased() {
        acme.on(token, "charge", FakeProvider.first(FakeProvider.FAILS_AFTER_EXECUTING));

        var paid = api.pay(
                withDetails("{'blob': '" + secret + "', 'nested': {'b': 1, 'a': [true, 2.5]}}"),
                "Idempotency-Key",
                key);

        assertThat(paid.gist()).isEqualTo("201 SUCCEEDED");
        assertThat(acme.calls(token, "charge"))
                .hasSize(2)
                .extracting(call -> call.body.toString())
                .containsOnly(acme.calls(token, "charge").get(0).body.toString());
        assertThat(acme.calls(token, "charge")
                        .get(1)
                        .body
                        .at("/payment_details/blob")
                        .asString())
                .isEqualTo(secret);
        assertThat(paid.body() + everythingStored(paid.id())).doesNotContain(secret);
        assertThat(api.pay(
                                withDetails("{'nested': {'a': [true, 2.5], 'b': 1}, 'blob': '" + secret + "'}"),
                                "Idempotency-Key",
                                key)
                        .id())
                .isEqualTo(paid.id());
        assertThat(api.pay(withDetails("{'blob': 'another card'}"), "Idempotency-Key", key)
                        .status())
                .isEqualTo(422);
    }

    @Test
    void onlyTheClientIsShownTheDataOfAnActionAndEachResultGoesBack() {
        acme.on(token, "charge", call -> call.reply(200, waitingFor(call.execute(), "fingerprint")))
                .on(
                        token,
                        "complete",
                        FakeProvider.first(
                                call -> call.reply(200, waitingFor(call.execute(), "challenge")),
                                call -> call.reply(200, call.execute().put("status", "succeeded"))));
        var open = api.pay(withDetails("{}"));
        String payment = open.header("Location");
        acme.notify(api, acme.entry(token, "charge"));

        assertThat(open.text("next_action/type") + " " + open.text("next_action/data/secret"))
                .isEqualTo("provider " + secret);
        assertThat(api.get(payment).text("next_action/data/secret")).isEqualTo(secret);
        assertThat(api.get(payment.replace("/v1", "/v1/ops"), "Authorization", Api.basic("admin"))
                        .body())
                .contains("\"type\":\"provider\"", "REDACTED")
                .doesNotContain(secret);
        assertThat(api.post(payment + "/return", "{\"details\": {\"result\": 1}}")
                        .text("next_action/data/step"))
                .isEqualTo("challenge");
        assertThat(api.post(payment + "/return", "{\"details\": {\"result\": 2}}")
                        .text("status"))
                .isEqualTo("SUCCEEDED");
        assertThat(acme.calls(token, "complete"))
                .extracting(call -> call.body.at("/details/result").asInt())
                .containsExactly(1, 2);
        assertThat(events(open.id()))
                .containsExactly("payment.action_required", "payment.action_required", "payment.succeeded");
        assertThat(everythingStored(open.id())).doesNotContain(secret);
    }

    @Test
    void aFormsSpacesAndBlanksGiveTheSameShopperAsCleanInput() {
        String clean =
                "{'id':'4242424242424242','email':'a@shop.example','billing_address':{'city':'Gent','country':'BE'}}";
        var paid = api.pay(with("{'shopper': " + clean + "}"), "Idempotency-Key", key);

        var fromForm = api.pay(
                with("{'shopper': {'id': '4242424242424242', 'email': ' a@shop.example ', 'phone': '',"
                        + " 'billing_address': {'line2': ' ', 'city': 'Gent ', 'country': 'be'}}}"),
                "Idempotency-Key",
                key);

        assertThat(fromForm.id()).isEqualTo(paid.id());
        assertThat(acme.calls(token, "charge").get(0).body.get("shopper")).isEqualTo(json(clean));
    }

    @Test
    void aPlainPaymentHasNoNewMemberAndOptionsGoOnlyToTheirProvider() {
        api.pay(payment().put("order_id", token)).id();
        var paid = api.pay(with("{'statement_descriptor': 'TICKETS', 'provider_options': {'acme': {'risk': {'note': '"
                + secret + "'}, 'terminal': {'id': 7}}}}"));

        assertThat(acme.calls(token, "charge").get(0).body.propertyNames())
                .containsExactly("reference", "amount", "currency", "payment_method", "capture", "customer_present");
        JsonNode sent = acme.calls(token, "charge").get(1).body;
        assertThat(sent.at("/options/risk/note").asString() + " "
                        + sent.get("statement_descriptor").asString())
                .isEqualTo(secret + " TICKETS");
        assertThat(paid.body()
                        + eventBodies(paid.id())
                        + api.get("/v1/ops/payments/" + paid.id(), "Authorization", Api.basic("admin"))
                                .body())
                .doesNotContain(secret);
    }

    @Test
    void aRefundKeepsItsReasonAndMetadata() {
        String refunds = api.pay(payment()).header("Location") + "/refunds";
        String body =
                json("{'reason': 'Too small', 'metadata': {'ticket': '7'}}").toString();

        String refund = api.post(refunds, body, "Idempotency-Key", key).header("Location");

        assertThat(List.of("reason", "metadata/ticket"))
                .map(api.get(refund)::text)
                .containsExactly("Too small", "7");
        assertThat(api.post(refunds, body, "Idempotency-Key", key).header("Location"))
                .isEqualTo(refund);
        assertThat(api.post(refunds, body.replace("small", "big"), "Idempotency-Key", key)
                        .status())
                .isEqualTo(422);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'number': '4242424242424242'}",
                "{'number': 4242424242424242}",
                "{'number': 4.242424242424242e15}",
                "{'a': [{'b': '4242 4242 4242 4242'}]}",
                "{'4242424242424242': 'as a name'}",
                "{'note': 'my card is 4242-4242-4242-4242, thanks'}",
                "{'note': '4242 4242 4242 4242 12/31 123'}",
                "{'track': '%B4242424242424242^CARD/HOLDER^3112101'}",
                "{'track': ';4242424242424242=3112101?'}",
                "{'cvc': '123'}"
            })
    void noCardNumberGetsIn(String object) {
        var details = api.pay(withDetails(object).put("allow_numeric_tokens", true));
        var options = api.pay(with("{'provider_options': {'acme': {'risk': " + object + "}}}"));

        assertThat(details.text("errors/0/field") + " " + options.text("errors/0/field"))
                .isEqualTo("payment_details provider_options");
        assertThat(details.body() + options.body()).doesNotContain("4242");
        assertThat(acme.calls(token, "*")).isEmpty();
    }

    @Test
    void whatComponentsReallyMakeIsNoCardNumber() {
        assertThat(api.pay(
                                withDetails(
                                        "{'attempt': '7f3a1c2e-4242-4242-4242-424242424242', 'iban': 'DE89370400440532013000',"
                                                + " 'blob': 'eyJh+4242424242424242/x', 'expires': '1742323393147', 'phone': '+4242424242424242'}"))
                        .gist())
                .isEqualTo("201 SUCCEEDED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'amount': 0}                                                       | amount                            | save_payment_method
            {'amount': 0, 'save_payment_method': true, 'capture': 'manual'}     | capture                           | nothing is held
            {'payment_method': null}                                            | payment_method                    | is required
            {'payment_details': {'a': 1}}                                       | payment_details                   | does not go with
            {'payment_method': null, 'payment_details': {}}                     | payment_details                   | empty
            {'payment_details': 'text'}                                         | payment_details                   | must be an object
            {'payment_method': null, 'payment_details': {'a': [[[[[[[[1]]]]]]]]}} | payment_details                 | 8 deep
            {'payment_method': null, 'saved_payment_method': 'tok'}             | saved_payment_method              | not the id
            {'payment_method': null, 'saved_payment_method': 'x', 'customer': 'c'} | customer                       | has its own
            {'recurring': 'monthly'}                                            | recurring                         | subscription
            {'shopper': {'email': 'a@b, c@d'}}                                  | shopper.email                     | one email
            {'shopper': {'ip_address': '192.0.2.1, 10.0.0.1'}}                  | shopper.ip_address                | one IPv4
            {'shopper': {'billing_address': {'country': 'UK'}}}                 | shopper.billing_address.country   | GB
            {'provider_options': {'acme': {'payout_to': 'x'}}}                  | provider_options.acme.payout_to   | allowed-options
            {'provider_options': {'acme': {'terminal': {'owner': 'x'}}}}        | provider_options.acme.terminal.owner | allowed-options
            {'provider_options': {'backup': {'risk': 1}}}                       | provider_options.backup.risk      | allowed-options
            {'provider_options': {'nobody': {'risk': 1}}}                       | provider_options.nobody           | not a configured
            {'provider_options': {'acme': {'risk[a]': 1}}}                      | provider_options                  | brackets
            """)
    void aFaultIsNamed(String change, String field, String message) {
        var refused = api.pay(with(change));

        assertThat(refused.status() + " " + refused.text("errors/0/field")).isEqualTo("400 " + field);
        assertThat(refused.text("errors/0/message")).contains(message);
        assertThat(acme.calls(token, "*")).isEmpty();
    }

    @Test
    void detailsAndOptionsHaveLimits() {
        assertThat(api.pay(withDetails("{'blob': '" + "x".repeat(32 * 1024) + "'}"))
                        .text("detail"))
                .contains("32 KiB");
        assertThat(api.pay(withDetails("{'list': [" + "{},".repeat(500) + "1]}"))
                        .text("detail"))
                .contains("500 values");
        assertThat(api.pay(with("{'provider_options': {'acme': {'risk': '" + "1".repeat(8 * 1024) + "'}}}"))
                        .text("detail"))
                .contains("8 KiB");
        String endless = with("{'provider_options': {'acme': {'risk': 7777}}}")
                .toString()
                .replace(":7777}", ":1e400}");
        assertThat(api.post("/v1/payments", endless).text("detail")).contains("too large");
    }

    private ObjectNode waitingFor(ObjectNode charge, String step) {
        charge.put("status", "pending")
                .putObject("next_action")
                .putObject("data")
                .put("step", step)
                .put("secret", secret);
        return charge;
    }

    private ObjectNode with(String change) {
        return payment().setAll(json(change));
    }

    private ObjectNode withDetails(String details) {
        return payment()
                .without("payment_method")
                .set("payment_details", json(details).put("token", token));
    }

    private static ObjectNode json(String text) {
        return (ObjectNode) Api.JSON.readTree(text.replace('\'', '"'));
    }

    private static String everythingStored(String id) {
        return eventBodies(id)
                + database.jdbc()
                        .sql(
                                "select concat(o, (select string_agg(t::text, '') from timeline t where operation_seq = o.seq)) from operation o where id = ?::uuid")
                        .param(id.substring(4))
                        .query(String.class)
                        .single();
    }

    private static List<String> eventBodies(String id) {
        return database.jdbc()
                .sql("select body from event where body::json #>> '{data,id}' = ?")
                .param(id)
                .query(String.class)
                .list();
    }
}
