package dev.payonce.console;

import static dev.payonce.console.Visitor.encode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.payonce.testing.Api;
import dev.payonce.testing.Api.Reply;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Signing in and out. {@link ConsoleTest} runs these on its service. */
abstract class LoginCases {

    private final Api api;

    LoginCases(Api api) {
        this.api = api;
    }

    @Test
    void aStrangerIsSentToTheLoginAndGetsNoSession() {
        var stranger = new Visitor(api);

        assertThat(stranger.get("/").header("Location")).endsWith("/console");
        for (String path : List.of("/console", "/console/payments?q=a%26b", "/console/payments.csv")) {
            assertThat(stranger.get(path).header("Location")).endsWith("/console/login?next=" + encode(path));
        }
        assertThat(stranger.get("/console", "HX-Request", "true").status()).isEqualTo(401);
        Reply login = stranger.get("/console/login");
        Reply wrong = stranger.submit("/console/login", "username", "nobody", "password", "a-wrong-password");
        assertThat(stranger.page(wrong.header("Location").replace(api.url(""), "")))
                .contains("Wrong name or password.");
        for (Reply reply : List.of(login, wrong)) {
            assertThat(reply.headers().allValues("Set-Cookie")).noneMatch(cookie -> cookie.contains("session"));
        }
        assertThat(login.header("Content-Security-Policy"))
                .contains("default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(login.body()).doesNotContain("local profile");
    }

    @Test
    void signingInLeadsBackAndSigningOutEndsTheSession() {
        var visitor = new Visitor(api);
        Reply in = visitor.signIn("admin", "/console/payments?status=UNKNOWN");

        assertThat(in.header("Location")).endsWith("/console/payments?status=UNKNOWN");
        assertThat(in.headers().allValues("Set-Cookie"))
                .anySatisfy(cookie -> assertThat(cookie).contains("payonce_session=", "HttpOnly", "SameSite=Lax"));
        // The operator API has no CSRF token, so it must not take the console's cookie.
        assertThat(visitor.get("/v1/ops/alerts").status()).isEqualTo(401);
        visitor.submit("/console/logout");
        assertThat(visitor.get("/console").status()).isEqualTo(302);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://shop.example/console",
                "//shop.example",
                "/console/..//shop.example",
                "/console?\r\nX: y"
            })
    void theLoginLeadsOnlyToTheConsole(String next) {
        assertThat(new Visitor(api).signIn("admin", next).header("Location")).isIn("/console", api.url("/console"));
    }

    @Test
    void aGuesserIsToldToWait() {
        var guesser = new Visitor(api);

        await().atMost(Api.PATIENCE)
                .pollInterval(Duration.ofMillis(1))
                .until(() -> guesser.submit("/console/login", "username", "forgetful", "password", "a-wrong-password")
                        .header("Location")
                        .endsWith("&slowed"));
        assertThat(guesser.page("/console/login?slowed")).contains("Too many wrong passwords.");
    }
}
