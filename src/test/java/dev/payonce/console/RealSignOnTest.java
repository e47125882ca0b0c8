package dev.payonce.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Ports;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.openqa.selenium.Keys;

/** Single sign-on in Chromium, through npm's oidc-provider, across two instances. {@code .ci/sso/run} runs it. */
@EnabledIfSystemProperty(named = "payonce.oidc-provider", matches = ".+")
class RealSignOnTest {

    private final TestDatabase database = TestDatabase.create();
    private final Api second = new Api(Ports.free());

    @AutoClose
    private final FakeProvider acme = new FakeProvider("acme");

    @AutoClose
    private final Browser browser = new Browser();

    private Process identity;

    @AfterEach
    void stopTheIdentityProvider() {
        identity.destroy();
    }

    @Test
    void aSignInBeginsAtOneInstanceEndsAtAnotherAndOutlivesIt() throws IOException {
        String callback = second.url("/console/sso/callback");
        identity = new ProcessBuilder("node", System.getProperty("payonce.oidc-provider"), callback)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Settings settings = new Settings(database)
                .provider(acme)
                .with("payonce.sso.issuer", identity.inputReader(UTF_8).readLine())
                .with("payonce.sso.client-id", "payonce")
                .with("payonce.sso.client-secret", "a+secret/with:signs%")
                .with("payonce.sso.redirect-uri", callback)
                .with("payonce.sso.roles-claim", "realm_access.roles")
                .with("payonce.sso.roles.admin", "payonce-admins");

        try (var first = new Service(settings)) {
            try (var other = new Service(settings.with("server.port", second.port()))) {
                signIn(first.api(), "intern");
                browser.sees("#refusal", "You have no access", "intern@shop.example", "realm_access.roles");
                browser.screenshot("sso-no-role");
                browser.forget("_session");
                browser.forget("_session.legacy");

                signIn(first.api(), "oncall");
                browser.sees("h1", "API keys");
                assertThat(browser.url()).isEqualTo(other.api().url("/console/keys"));
            }
            identity.destroy();

            browser.open(first.api().url("/console/keys"));
            browser.click("#make-shop");
            browser.focusIsOn("#name");
            browser.press("billing", Keys.ENTER);
            browser.sees("#new-key", "payonce_");
            browser.click("#copied");
            browser.sees("#client-shop", "billing", "by sso:oncall@shop.example");
            assertThat(browser.complaints()).noneMatch(line -> line.contains("Content Security Policy"));
        }
    }

    private void signIn(Api at, String person) {
        browser.open(at.url("/console/keys"));
        browser.click("#sso");
        browser.click("#" + person);
    }
}
