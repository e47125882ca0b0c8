package dev.payonce.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.util.Base64URL;
import com.nimbusds.oauth2.sdk.util.URLUtils;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.payonce.settings.Secrets;
import dev.payonce.testing.Api;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.http.HttpHeaders;

/** An identity provider that can be made to lie. {@link RealSignOnTest} has an honest and real one. */
final class FakeIdentityProvider implements AutoCloseable {

    static final String CLIENT_ID = "payonce";
    static final String SECRET = "secret-of-the-console";

    private final HttpServer server;
    private final Map<String, Grant> grants = new ConcurrentHashMap<>();
    volatile ECKey publishedKey = newKey();
    volatile ECKey signingKey = publishedKey;
    volatile boolean down;

    private record Grant(Map<String, List<String>> asked, Map<String, Object> claims) {}

    FakeIdentityProvider() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::answer);
        server.start();
    }

    static ECKey newKey() {
        try {
            return new ECKeyGenerator(Curve.P_256).generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    String issuer() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Signs in whoever was sent to this URL, and returns the path that they are sent back to. */
    String signIn(String url, Map<String, Object> given) {
        Map<String, List<String>> asked =
                URLUtils.parseParameters(URI.create(url).getRawQuery());
        long now = Instant.now().getEpochSecond();
        var claims = new HashMap<String, Object>(
                Map.of("iss", issuer(), "aud", CLIENT_ID, "sub", "user-7", "iat", now, "exp", now + 300));
        claims.put("nonce", asked.get("nonce").get(0));
        claims.putAll(given);
        String code = UUID.randomUUID().toString();
        grants.put(code, new Grant(asked, claims));
        return URI.create(asked.get("redirect_uri").get(0)).getPath() + "?code=" + code + "&state="
                + Visitor.encode(asked.get("state").get(0));
    }

    private void answer(HttpExchange call) throws IOException {
        try (call) {
            if (down) {
                return;
            }
            Map<String, ?> body = switch (call.getRequestURI().getPath()) {
                case "/keys" -> new JWKSet(publishedKey).toJSONObject();
                case "/token" -> tokens(call);
                default ->
                    Map.of(
                            "issuer", issuer(),
                            "authorization_endpoint", issuer() + "/authorize",
                            "token_endpoint", issuer() + "/token",
                            "jwks_uri", issuer() + "/keys",
                            "subject_types_supported", List.of("public"));
            };
            call.sendResponseHeaders(body.containsKey("error") ? 400 : 200, 0);
            call.getResponseBody().write(Api.JSON.writeValueAsBytes(body));
        } catch (JOSEException e) {
            throw new IOException(e);
        }
    }

    private Map<String, String> tokens(HttpExchange call) throws IOException, JOSEException {
        var form = URLUtils.parseParameters(new String(call.getRequestBody().readAllBytes(), UTF_8));
        Grant grant = grants.remove(form.get("code").get(0));
        String challenge = Base64URL.encode(
                        Secrets.sha256(form.get("code_verifier").get(0)))
                .toString();
        if (grant == null
                || !grant.asked().get("code_challenge").contains(challenge)
                || !grant.asked().get("redirect_uri").equals(form.get("redirect_uri"))
                || !call.getRequestHeaders()
                        .getFirst("Authorization")
                        .equals("Basic " + HttpHeaders.encodeBasicAuth(CLIENT_ID, SECRET, UTF_8))) {
            return Map.of("error", "invalid_grant");
        }
        var token = new JWSObject(new JWSHeader(JWSAlgorithm.ES256), new Payload(grant.claims()));
        token.sign(new ECDSASigner(signingKey));
        return Map.of("access_token", "opaque", "token_type", "Bearer", "id_token", token.serialize());
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
