package dev.payonce.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.access.Clients;
import dev.payonce.api.Payments;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.testing.Api;
import dev.payonce.testing.Settings;
import dev.payonce.testing.SharedService;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** Good requests, in the forms that real clients and editors give them. */
class RealInputTest extends SharedService {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Content-Type | application/json; charset=UTF-8
            Content-Type | Application/JSON;charset="utf8"
            Content-Type | application/json; charset=ISO-8859-1
            Accept       | text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2
            Accept       | text/plain
            Accept       | application/xml
            Accept       | json
            Prefer       | return=representation, wait=30
            Prefer       | WAIT = "30"; foo=bar
            Prefer       | respond-async, wait=30
            Prefer       | wait=9999999999
            """)
    void headersAsClientsSendThem(String header, String value) {
        var reply = api.pay(payment(), header, value);

        assertThat(reply.gist()).isEqualTo("201 SUCCEEDED");
        assertThat(api.get(reply.header("Location"), header, value).gist()).isEqualTo("200 SUCCEEDED");
        assertThat(api.get("/v1/payments/none", header, value).gist()).isEqualTo("404 not_found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aFileSavedOnWindows(String encoding) throws Exception {
        String saved =
                "\uFEFF" + payment().put("description", "Café").toPrettyString().replace("\n", "\r\n") + "\r\n";

        assertThat(api.pay(saved.getBytes(encoding)).text("description")).isEqualTo("Café");
    }

    @Test
    void aChunkedBodyAfterExpectContinue() throws Exception {
        byte[] body = payment().toString().getBytes(UTF_8);
        var request = HttpRequest.newBuilder(URI.create(api.url("/v1/payments")))
                .expectContinue(true)
                .headers(
                        "authorization",
                        "bearer  " + Settings.apiKey("shop"),
                        "content-type",
                        "application/json",
                        "idempotency-key",
                        key)
                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)));

        var response = HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());

        assertThat(response.statusCode()).isEqualTo(201);
        assertThat(acme.standing(token)).isOne();
    }

    @Test
    void aTrailingSlashIsIgnored() {
        var reply = api.post("/v1/payments/", payment());

        assertThat(reply.gist()).isEqualTo("201 SUCCEEDED");
        assertThat(api.post(reply.header("Location") + "/refunds/", "{}").gist())
                .isEqualTo("201 SUCCEEDED");
        assertThat(api.get("/v1/payments/", "Authorization", "").gist()).isEqualTo("401 unauthorized");
    }

    @Test
    void aNullMemberIsAbsentEvenIfItIsUnknown() {
        ObjectNode body = payment().putNull("coupon").putNull("fallbacks");
        body.putObject("metadata").putNull("seat");
        String id = api.pay(body, "Idempotency-Key", key).id();

        assertThat(api.pay(payment(), "Idempotency-Key", key).id()).isEqualTo(id);
    }

    @Test
    void freeTextMayBeEmpty() {
        ObjectNode body = payment().put("description", "");
        body.putObject("metadata").put("", " ").put("camelCase", "");

        var reply = api.pay(body);

        assertThat(reply.json().get("description")).isEqualTo(body.get("description"));
        assertThat(reply.json().get("metadata")).isEqualTo(body.get("metadata"));
    }

    @Test
    void returnUrlsThatProvidersAccept() {
        for (String url : List.of(
                "https://shop.example/?state=" + "x".repeat(2020),
                "my-app://",
                "com.example.app:/done",
                "https://shop.example/done?cart={a|b}&off=10%#a#b",
                "https://bücher.example/fertig")) {
            String own = Api.token("tok");
            assertThat(api.pay(Api.payment("acme", own).put("return_url", url)).gist())
                    .as(url)
                    .isEqualTo("201 SUCCEEDED");
            assertThat(acme.calls(own, "charge").get(0).body.get("return_url").asString())
                    .isEqualTo(url);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fr-FR,fr;q=0.9                                 | fr-FR
            de;q=1.0, de-CH;q=0.9, en-GB;q=0.8, en-US;q=0.7 | de
            *, zh-Hant-TW                                  | zh-Hant-TW
            nl-NL                                          | nl-NL
            """)
    void theBrowsersLanguageIsTheFirstTag(String sent, String tag) {
        String id = api.pay(inBrowser(sent), "Idempotency-Key", key).id();

        assertThat(storedLanguage(id)).isEqualTo(tag);
        assertThat(api.pay(inBrowser(sent), "Idempotency-Key", key).id()).isEqualTo(id);
    }

    @Test
    void aPaymentStoredWithAWholeLanguageHeaderReplaysAndKeepsIt() {
        String header = "fr-FR,fr;q=0.9";
        var stored = service.bean(Payments.class)
                .queue(
                        service.bean(Clients.class).find("shop").orElseThrow(),
                        ApiJson.MAPPER.treeToValue(inBrowser(header), PaymentRequest.class));
        String[] itsKey = {"Idempotency-Key", stored.origin().idempotencyKey()};

        assertThat(api.pay(inBrowser(header), itsKey).id())
                .isEqualTo(stored.id().toString());
        assertThat(api.pay(inBrowser("de"), itsKey).gist()).isEqualTo("422 idempotency_key_reused");
        assertThat(storedLanguage(stored.id().toString())).isEqualTo(header);
        assertThat(acme.standing(token)).isOne();
    }

    @Test
    void aTokenThatCannotBeToldFromACardNumberCanBeVouchedFor() {
        ObjectNode body = payment().put("customer", "4415995487234108");

        assertThat(api.pay(body).text("errors/0/message")).contains("allow_numeric_tokens");
        assertThat(api.pay(body.put("allow_numeric_tokens", true)).text("customer"))
                .isEqualTo("4415995487234108");
    }

    @Test
    void theLongestIdsThatAdyenTakes() {
        ObjectNode body = inBrowser("nl").put("customer", "c".repeat(256));
        body.withObject("browser").put("ip_address", "f".repeat(50)).put("user_agent", "u".repeat(3000));

        assertThat(api.pay(body).gist()).isEqualTo("201 SUCCEEDED");
    }

    @Test
    void aTokenThatIsANumberButNoCardNumberIsAccepted() {
        assertThat(api.pay(Api.payment("acme", "8415995487234100").put("customer", "4242424242424241"))
                        .gist())
                .isEqualTo("201 SUCCEEDED");
    }

    private ObjectNode inBrowser(String language) {
        ObjectNode body = payment();
        body.putObject("browser")
                .put("accept_header", "text/html")
                .put("user_agent", "Mozilla/5.0")
                .put("language", language)
                .put("color_depth", 24)
                .put("screen_height", 723)
                .put("screen_width", 1536)
                .put("time_zone_offset", -60)
                .put("java_enabled", false);
        return body;
    }

    private static String storedLanguage(String id) {
        return service.stored(id).origin().request().browser().language();
    }
}
