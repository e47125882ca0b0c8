package dev.payonce.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.Settings;
import dev.payonce.testing.SharedService;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Good requests, in the forms that real clients and editors give them. */
class RealInputTest extends SharedService {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Content-Type | application/json; charset=UTF-8
            Content-Type | Application/JSON;charset="utf8"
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
    void aTokenThatIsANumberButNoCardNumberIsAccepted() {
        assertThat(api.pay(Api.payment("acme", "8415995487234100").put("customer", "4242424242424241"))
                        .gist())
                .isEqualTo("201 SUCCEEDED");
    }
}
