package dev.payonce.provider.guard;

import static dev.payonce.testing.Waits.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.http.OutboundProxy;
import dev.payonce.http.Stage;
import dev.payonce.http.Transport;
import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.provider.guard.FakeTokenEndpoint.Fetch;
import dev.payonce.provider.rest.RestAdapters;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Together;
import dev.payonce.testing.Waits;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.ssl.DefaultSslBundleRegistry;
import org.springframework.http.HttpHeaders;
import org.springframework.mock.env.MockEnvironment;

/** Calls to a {@code rest} provider that takes OAuth, on real sockets and a clock that the test moves. */
@Execution(ExecutionMode.CONCURRENT)
class AccessTokensTest {

    private static final Duration LONG = Duration.ofSeconds(30);
    private static final String GOOD = "{\"access_token\": \"" + FakeProvider.API_KEY + "\", \"expires_in\": \"100\"}";

    @AutoClose
    final FakeTokenEndpoint endpoint = new FakeTokenEndpoint();

    /** Answers 401 to every token but {@link #GOOD}. */
    @AutoClose
    final FakeProvider provider = new FakeProvider("acme");

    private volatile Instant now = Instant.parse("2030-01-01T00:00:00Z");
    private AccessTokens tokens;
    private Transport transport;
    private CallSender sender;

    @AfterEach
    void close() {
        tokens.close();
        transport.close();
    }

    @Test
    void callsThatStartTogetherShareOneFetch() {
        start("oauth.scopes", "pay,refund", "oauth.parameters.audience", "https://acme.example");
        endpoint.answer = GOOD;
        endpoint.gate = new CompletableFuture<>();

        var calls = IntStream.range(0, 8)
                .mapToObj(i -> Together.start(() -> call(LONG)))
                .toList();
        eventually(() -> assertThat(endpoint.fetches).isNotEmpty());
        endpoint.gate.complete(null);

        assertThat(calls).allMatch(call -> call.join().outcome() instanceof Outcome.Answered);
        assertThat(endpoint.fetches)
                .containsExactly(new Fetch(
                        "Basic " + HttpHeaders.encodeBasicAuth("shop", "hunter2%3A%2B", UTF_8),
                        "grant_type=client_credentials&scope=pay+refund&audience=https%3A%2F%2Facme.example"));
    }

    @Test
    void theSecretCanGoInTheForm() throws Exception {
        start("oauth.client-authentication", "post");

        tokens.get(LONG);

        assertThat(endpoint.fetches)
                .containsExactly(
                        new Fetch(null, "grant_type=client_credentials&client_id=shop&client_secret=hunter2%3A%2B"));
    }

    @Test
    void aTokenIsRenewedAheadWithNoCallWaitingAndIsNeverUsedToItsEnd() throws Exception {
        start();
        assertThat(tokens.get(LONG)).isEqualTo("token-1");
        now = now.plusSeconds(74);
        assertThat(tokens.get(LONG)).isEqualTo("token-1");

        endpoint.gate = new CompletableFuture<>();
        now = now.plusSeconds(2);
        assertThat(tokens.get(Duration.ZERO)).isEqualTo("token-1");
        endpoint.gate.complete(null);
        eventually(() -> assertThat(tokens.get(LONG)).isEqualTo("token-2"));

        now = now.plusSeconds(91);
        assertThat(tokens.get(LONG)).isEqualTo("token-3");
    }

    @Test
    void aFailedRenewalLeavesTheOldTokenInUseAndIsTriedAgainLater() throws Exception {
        start();
        tokens.get(LONG);
        endpoint.status = 503;
        now = now.plusSeconds(76);

        for (int i = 0; i < 20; i++) {
            assertThat(tokens.get(LONG)).isEqualTo("token-1");
            eventually(() -> assertThat(endpoint.fetches).hasSize(2));
            Waits.pause(20);
        }

        endpoint.status = 200;
        now = now.plusSeconds(6);
        eventually(() -> assertThat(tokens.get(LONG)).isEqualTo("token-3"));
    }

    @Test
    void a401DropsTheTokenAndNothingIsResent() {
        start();

        assertThat(call(LONG).outcome()).isEqualTo(new Outcome.NotExecuted("HTTP 401", null));
        assertThat(bearers()).containsExactly("Bearer token-1");

        endpoint.answer = GOOD;
        assertThat(call(LONG).outcome()).isInstanceOf(Outcome.Answered.class);
        tokens.drop("token-1"); // as a slower call's 401 would
        assertThat(call(LONG).outcome()).isInstanceOf(Outcome.Answered.class);
        assertThat(endpoint.fetches).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            401 | {"error": "invalid_client", "error_description": "hunter2"} | HTTP 401 invalid_client with |
            400 | {"error": "hunter2"}                                        | HTTP 400 with                |
            429 | {}                                                          | HTTP 429 with                | PT7S
            500 | {"access_token": "hunter2"}                                 | HTTP 500 with                |
            200 | <html>hunter2                                               | HTTP 200 with                |
            200 | {"access_token": "hunter2\\r\\nX: y"}                       | HTTP 200 with                |
            """)
    void withNoTokenTheCallIsNotExecuted(int status, String answer, String cause, Duration retryAfter) {
        start();
        endpoint.status = status;
        endpoint.answer = answer;

        CallReport report = call(LONG);

        assertThat(report.outcome())
                .isEqualTo(new Outcome.NotExecuted(cause + " no token from oauth.token-url", retryAfter));
        assertThat(report.stage()).isEqualTo(Stage.TOKEN);
        assertThat(bearers()).isEmpty();
    }

    @Test
    void aTokenThatIsTooLateForOneCallServesTheNext() {
        start();
        endpoint.answer = GOOD;
        endpoint.gate = new CompletableFuture<>();

        CallReport late = call(Duration.ofMillis(200));
        endpoint.gate.complete(null);

        assertThat(late.outcome()).isEqualTo(new Outcome.NotExecuted("timeout", null));
        assertThat(late.timedOut()).isTrue();
        assertThat(call(LONG).outcome()).isInstanceOf(Outcome.Answered.class);
        assertThat(bearers()).hasSize(1);
        assertThat(endpoint.fetches).hasSize(1);
    }

    private List<String> bearers() {
        return provider.calls("*", "*").stream()
                .map(call -> call.header("Authorization"))
                .toList();
    }

    private CallReport call(Duration startWithin) {
        var call = new Call(1, CallType.SUBMIT, now, now.plus(startWithin), now.plus(LONG));
        return sender.call(call, RestAdapters.instruction(Kind.CHARGE));
    }

    /** Further settings come in pairs of name and value. */
    private void start(String... more) {
        var settings = new HashMap<>(RestAdapters.settings(provider.url(), LONG));
        settings.remove("api-key");
        settings.putAll(Map.of(
                "oauth.token-url", "http://127.0.0.1:" + endpoint.port() + "/token",
                "oauth.client-id", "shop",
                "oauth.client-secret", "hunter2:+"));
        for (int i = 0; i < more.length; i += 2) {
            settings.put(more[i], more[i + 1]);
        }
        var loaded = TestAdapters.load("acme", settings, new MovableClock());
        var connections = new ProviderConnections(
                loaded.config(), new OutboundProxy(new MockEnvironment()), new DefaultSslBundleRegistry());
        tokens = connections.accessTokens();
        transport = connections.pool(8);
        sender = new CallSender(loaded.config(), loaded.adapter(), transport, tokens);
    }

    private final class MovableClock extends Clock {

        @Override
        public Instant instant() {
            return now;
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return this;
        }
    }
}
