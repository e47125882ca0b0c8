package dev.payonce.event;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static dev.payonce.testing.Waits.eventually;
import static dev.payonce.testing.Waits.pause;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.http.Fault;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import com.standardwebhooks.Webhook;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Events on their way to clients' endpoints, which WireMock plays. */
class DeliveryTest extends SharedService {

    @Test
    void anEventIsSignedWithEachSecretAndMatchesTheFeed() throws Exception {
        answer("signed", WireMock.noContent());
        var paid = api.pay(payment().put("description", "Café 🎟"), "Authorization", Api.bearer("signed"));

        LoggedRequest request = delivered("signed", 1).get(0);

        var headers = new HashMap<String, List<String>>();
        request.getAllHeaderKeys()
                .forEach(name -> headers.put(name, request.header(name).values()));
        String body = new String(request.getBody(), UTF_8);
        new Webhook(NEW_SECRET).verify(body, headers);
        new Webhook(OLD_SECRET).verify(body, headers);
        assertThatThrownBy(() -> new Webhook(FakeProvider.SECRET).verify(body, headers))
                .hasMessageContaining("signature");
        JsonNode event = Api.JSON.readTree(body);
        assertThat(event.get("id").asString()).isEqualTo(request.getHeader("webhook-id"));
        assertThat(event.get("data")).isEqualTo(paid.json());
        assertThat(api.get("/v1/events", "Authorization", Api.bearer("signed"))
                        .json()
                        .get("data"))
                .containsExactly(event);
    }

    @Test
    void aFailedDeliveryIsRepeatedUnchanged() {
        answerOnce("flaky", WireMock.serverError());
        pay("flaky");

        var requests = delivered("flaky", 2);

        assertThat(requests.get(1).getBody()).isEqualTo(requests.get(0).getBody());
        assertThat(requests.get(1).getHeader("webhook-id"))
                .isEqualTo(requests.get(0).getHeader("webhook-id"));
    }

    @Test
    void retryAfterIsObeyed() {
        answerOnce("later", WireMock.status(429).withHeader("Retry-After", "2"));
        pay("later");

        var times = delivered("later", 2).stream()
                .map(request -> request.getLoggedDate().toInstant())
                .sorted()
                .toList();

        assertThat(times.get(1)).isAfter(times.get(0).plusMillis(1900));
    }

    @Test
    void aRedirectIsAFailureAndIsNotFollowed() {
        answerOnce("moved", WireMock.status(307).withHeader("Location", "/elsewhere"));
        pay("moved");

        delivered("moved", 2);
        assertThat(requests("elsewhere")).isEmpty();
    }

    @Test
    void aSilentEndpointIsGivenUpAtTheDeadline() {
        answer("slow", WireMock.ok().withFixedDelay(5000));
        pay("slow");

        eventually(() ->
                assertThat(column("last_error", "slow")).containsExactly("timeout while waiting for the response"));
        answer("slow", WireMock.ok());
        eventually(() -> assertThat(column("delivery", "slow")).containsExactly("DELIVERED"));
    }

    @Test
    void aDeadEndpointIsNotHammeredAndDelaysNobodyElse() {
        answer("broken", aResponse().withFault(Fault.CONNECTION_RESET_BY_PEER));
        answer("healthy", WireMock.ok());
        Instant start = Instant.now();
        Together.race(30, i -> pay("broken"));
        eventually(() -> assertThat(requests("broken")).hasSizeGreaterThanOrEqualTo(5));

        pay("healthy");

        delivered("healthy", 1);
        pause(500);
        // After five failures it gets one event per rest, and a rest here is at least ten seconds.
        assertThat(requests("broken"))
                .hasSizeLessThanOrEqualTo(
                        5 + (int) Duration.between(start, Instant.now()).toSeconds() / 10);
        assertThat(column("delivery", "broken")).hasSize(30).containsOnly("PENDING");
    }

    @Test
    void afterThreeDaysAnEventIsKeptForAnOperatorToResend() {
        var undeliverable = service.bean(UndeliverableEvents.class);
        answer("gone", WireMock.notFound());
        pay("gone");
        pay("gone");
        database.jdbc()
                .sql("update event set queued_at = queued_at - interval '3 days' where client = 'gone'")
                .update();
        eventually(() -> assertThat(undeliverable.counts()).contains(new UndeliverableEvents.Count("gone", 2)));
        var first = undeliverable.list("gone", null, 1);
        assertThat(first.data())
                .singleElement()
                .extracting("type", "lastError")
                .containsExactly("payment.succeeded", "HTTP 404");
        assertThat(undeliverable.list("gone", first.nextCursor(), 1).data())
                .hasSize(1)
                .isNotEqualTo(first.data());

        answer("gone", WireMock.ok());
        assertThat(undeliverable.resend("gone", first.data().get(0).id())).isOne();
        eventually(() -> assertThat(column("delivery", "gone")).containsExactly("DELIVERED", "UNDELIVERABLE"));
        assertThat(undeliverable.resend("gone", null)).isOne();
        eventually(() -> assertThat(column("delivery", "gone")).containsOnly("DELIVERED"));
    }

    private String pay(String client) {
        return api.pay(payment(), "Authorization", Api.bearer(client)).id();
    }

    private static void answer(String client, ResponseDefinitionBuilder response) {
        endpoints.stubFor(WireMock.post("/" + client).willReturn(response));
    }

    /** And with 200 from then on. */
    private static void answerOnce(String client, ResponseDefinitionBuilder response) {
        answer(client, WireMock.ok());
        endpoints.stubFor(WireMock.post("/" + client)
                .inScenario(client)
                .whenScenarioStateIs(Scenario.STARTED)
                .willSetStateTo("recovered")
                .willReturn(response));
    }

    private static List<LoggedRequest> requests(String client) {
        return endpoints.findAll(anyRequestedFor(urlPathEqualTo("/" + client)));
    }

    /** Waits until the client's one event is delivered, which must have taken this many requests. */
    private static List<LoggedRequest> delivered(String client, int requests) {
        eventually(() -> {
            assertThat(column("delivery", client)).containsExactly("DELIVERED");
            assertThat(requests(client)).hasSize(requests);
        });
        return requests(client);
    }

    private static List<String> column(String name, String client) {
        return database.jdbc()
                .sql("select " + name + " from event where client = ? order by seq")
                .param(client)
                .query(String.class)
                .list();
    }
}
