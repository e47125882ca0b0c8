package dev.payonce.provider.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.http.Transport;
import dev.payonce.settings.Secrets;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** Asks for an access token by OAuth's client credentials grant (RFC 6749, section 4.4). */
final class TokenEndpoint implements AutoCloseable {

    /** For a token whose answer has no {@code expires_in}. */
    private static final long ASSUMED_SECONDS = 300;

    private static final long MAX_SECONDS = 86_400;

    /** Only these are passed on to logs. Any other text of the answer could echo the secret. */
    private static final Set<String> ERRORS = Set.of(
            "invalid_request",
            "invalid_client",
            "invalid_grant",
            "unauthorized_client",
            "unsupported_grant_type",
            "invalid_scope",
            "access_denied",
            "temporarily_unavailable");

    private final ProviderConfig config;
    private final Request request;
    private final Transport transport;

    /** {@code useUntil} is before it expires, so that it does not do so on the way to the provider. */
    record Token(String value, Instant renewAt, Instant useUntil) {

        @Override
        public String toString() {
            return "Token";
        }
    }

    TokenEndpoint(ProviderConfig config, ProviderSettings.OAuth oauth, Transport transport) {
        this.config = config;
        this.request = request(config, oauth);
        this.transport = transport;
    }

    Token fetch() throws NoTokenException {
        Instant asked = config.clock().instant();
        Exchange exchange = transport.send(request, config.settings().timeout());
        if (exchange instanceof Exchange.Broken broken) {
            throw new NoTokenException(
                    "the token request failed (" + broken.cause() + ", "
                            + broken.stage().activity() + ")",
                    broken.timedOut(),
                    null);
        }
        var response = (Exchange.Response) exchange;
        JsonNode body = parse(response.body());
        String value = body.path("access_token").stringValue("");
        if (!response.isSuccess() || !Secrets.isUsable(value)) {
            String error = body.path("error").stringValue("");
            throw new NoTokenException(
                    response + (ERRORS.contains(error) ? " " + error : "") + " with no token from oauth.token-url",
                    false,
                    response.retryAfter());
        }
        // Some servers send the number as a string.
        long seconds = body.path("expires_in").asLong(0);
        Duration life = Duration.ofSeconds(seconds > 0 ? Math.min(seconds, MAX_SECONDS) : ASSUMED_SECONDS);
        return new Token(
                value,
                asked.plus(life.multipliedBy(3).dividedBy(4)),
                asked.plus(life.multipliedBy(9).dividedBy(10)));
    }

    @Override
    public void close() {
        transport.close();
    }

    private static Request request(ProviderConfig config, ProviderSettings.OAuth oauth) {
        String id = required(config, "oauth.client-id", oauth.clientId());
        String secret = required(config, "oauth.client-secret", oauth.clientSecret());
        var headers = new HashMap<>(Map.of(
                HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_FORM_URLENCODED_VALUE,
                HttpHeaders.ACCEPT, MediaType.APPLICATION_JSON_VALUE));
        var form = new LinkedHashMap<>(Map.of("grant_type", "client_credentials"));
        if (!oauth.scopes().isEmpty()) {
            form.put("scope", String.join(" ", oauth.scopes()));
        }
        form.putAll(oauth.parameters());
        if (oauth.clientAuthentication() == ProviderSettings.ClientAuthentication.POST) {
            form.put("client_id", id);
            form.put("client_secret", secret);
        } else {
            // The RFC has both form-encoded first.
            headers.put(
                    HttpHeaders.AUTHORIZATION,
                    "Basic " + HttpHeaders.encodeBasicAuth(encode(id), encode(secret), UTF_8));
        }
        String body = form.entrySet().stream()
                .map(field -> encode(field.getKey()) + "=" + encode(field.getValue()))
                .collect(Collectors.joining("&"));
        return Request.post(config.safeUrl("oauth.token-url", oauth.tokenUrl()), headers, body);
    }

    private static String required(ProviderConfig config, String setting, String value) {
        if (value.isBlank() || Secrets.isPlaceholder(value)) {
            throw config.invalid(setting, "is required");
        }
        return value;
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    private static JsonNode parse(String body) {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException notJson) {
            return MissingNode.getInstance();
        }
    }

    /** The message is safe to log. */
    static final class NoTokenException extends Exception {

        private final boolean timedOut;
        private final @Nullable Duration retryAfter;

        NoTokenException(String cause, boolean timedOut, @Nullable Duration retryAfter) {
            super(cause, null, false, false);
            this.timedOut = timedOut;
            this.retryAfter = retryAfter;
        }

        boolean timedOut() {
            return timedOut;
        }

        @Nullable
        Duration retryAfter() {
            return retryAfter;
        }
    }
}
