package dev.payonce.sso;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.payonce.http.Exchange;
import dev.payonce.http.OutboundProxy;
import dev.payonce.http.Request;
import dev.payonce.http.Transport;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.Urls;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.security.oauth2.core.OAuth2Error;
import org.springframework.security.oauth2.core.OAuth2ErrorCodes;
import tools.jackson.core.JacksonException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Requests to the identity provider. Unlike Spring's own, they use the outbound proxy, and have a deadline and a size limit. */
final class IdentityCalls implements AutoCloseable {

    private static final int CONNECTIONS = 8;
    private static final Duration DEADLINE = Duration.ofSeconds(10);

    private final Transport transport;
    private final boolean allowHttp;

    IdentityCalls(OutboundProxy proxy, Clock clock, boolean allowHttp) {
        this.transport = new Transport(CONNECTIONS, DEADLINE.dividedBy(2), clock, proxy);
        this.allowHttp = allowHttp;
    }

    /** The cause must be safe to show and to log. */
    static OAuth2AuthenticationException failure(String cause) {
        return new OAuth2AuthenticationException(new OAuth2Error(OAuth2ErrorCodes.SERVER_ERROR), cause);
    }

    /** An error's code, if it looks like one. Any other text of an answer could be a secret, or a stranger's. */
    static String codeOf(@Nullable Object error) {
        return error instanceof String code && code.matches("[a-z_]{1,40}") ? code : "no code";
    }

    Map<String, Object> get(String what, @Nullable String url, Map<String, String> headers) {
        return send(what, Request.get(safe(what, url), forJson(headers)));
    }

    Map<String, Object> post(String what, @Nullable String url, Map<String, String> headers, Map<String, String> form) {
        Map<String, String> all = forJson(headers);
        all.put(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_FORM_URLENCODED_VALUE);
        String body = form.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(joining("&"));
        return send(what, Request.post(safe(what, url), all, body));
    }

    private Map<String, Object> send(String what, Request request) {
        Exchange exchange = transport.send(request, DEADLINE);
        if (exchange instanceof Exchange.Broken broken) {
            throw failure(what + " cannot be reached (" + broken.cause() + ")");
        }
        var response = (Exchange.Response) exchange;
        Map<String, Object> body = parse(response.body());
        if (!response.isSuccess() || body.isEmpty()) {
            throw failure(what + " answered " + response + " with "
                    + (body.isEmpty() ? "no JSON" : codeOf(body.get("error"))));
        }
        return body;
    }

    private URI safe(String what, @Nullable String url) {
        try {
            return Urls.requireSafe(what, url == null ? null : URI.create(url), allowHttp);
        } catch (InvalidSettingException unsafe) {
            throw failure(what + " has no https URL");
        }
    }

    private static Map<String, String> forJson(Map<String, String> headers) {
        var all = new HashMap<>(headers);
        all.put(HttpHeaders.ACCEPT, MediaType.APPLICATION_JSON_VALUE);
        return all;
    }

    private static Map<String, Object> parse(String body) {
        try {
            Map<String, Object> members = JsonMapper.shared().readValue(body, new TypeReference<>() {});
            return members == null ? Map.of() : members;
        } catch (JacksonException notJson) {
            return Map.of();
        }
    }

    @Override
    public void close() {
        transport.close();
    }
}
