package dev.payonce.sso;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.access.Role;
import dev.payonce.http.OutboundProxy;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.testing.Api;
import dev.payonce.testing.RawServer;
import java.io.IOException;
import java.net.Socket;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.env.MockEnvironment;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import tools.jackson.core.type.TypeReference;

/** The settings, and what they make of a person's claims. */
class SsoSettingsTest {

    private final MockEnvironment environment = new MockEnvironment()
            .withProperty("payonce.sso.issuer", "http://127.0.0.1/realm")
            .withProperty("payonce.sso.client-id", "payonce")
            .withProperty("payonce.sso.client-secret", "hunter2")
            .withProperty("payonce.sso.roles.viewer", "staff, 7")
            .withProperty("payonce.sso.roles.support[0]", "CN=Help desk,DC=shop")
            .withProperty("payonce.sso.roles.admin", "oncall");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            roles                            | {"roles": "oncall"}                                      | ADMIN
            roles                            | {"roles": ["x", "staff", "oncall", null]}                | ADMIN
            roles                            | {"roles": ["staff", "CN=Help desk,DC=shop"]}             | SUPPORT
            roles                            | {"roles": [7]}                                           | VIEWER
            realm_access.roles               | {"realm_access": {"roles": ["staff"]}}                   | VIEWER
            https://shop.example/roles       | {"https://shop.example/roles": ["oncall"]}               | ADMIN
            resource_access.pay.once.roles   | {"resource_access": {"pay.once": {"roles": ["oncall"]}}} | ADMIN
            roles                            | {"roles": ["admin", "ONCALL"]}                           |
            roles                            | {"roles": "not oncall"}                                  |
            roles                            | {"roles": []}                                            |
            roles                            | {"groups": ["oncall"]}                                   |
            realm_access.roles               | {"realm_access": "oncall", "roles": ["oncall"]}          |
            """)
    void theHighestRoleThatTheClaimGivesCounts(String claim, String claims, Role role) {
        environment.setProperty("payonce.sso.roles-claim", claim);

        assertThat(claims(claims).role().orElse(null)).isEqualTo(role);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"sub": "7", "email": "kim@shop.example"}                            | kim@shop.example
            {"sub": "7", "email": "kim@shop.example", "email_verified": false}   | 7
            {"sub": "7", "email": "kim@shop.example", "email_verified": "false"} | 7
            {"sub": "7", "email": "kim\\u202e@shop.example"}                      | 7
            {"sub": "7"}                                                         | 7
            """)
    void aNameThatCannotBeTrustedGivesWayToTheSubject(String claims, String name) {
        assertThat(claims(claims).name()).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            issuer        | ''                            | issuer
            issuer        | http://hunter2.invalid        | issuer
            client-id     | ''                            | client-id
            client-secret | hunter2 hunter2               | client-secret
            client-secert | hunter2                       | client-secert
            redirect-uri  | https://hunter2.invalid/login | redirect-uri
            scopes        | email                         | scopes
            roles.owner   | hunter2                       | roles
            """)
    void aBadSettingIsNamed(String name, String value, String named) {
        environment.setProperty("payonce.sso." + name, value);

        assertThatThrownBy(() -> SsoSettings.read(environment))
                .isInstanceOf(InvalidSettingException.class)
                .hasMessageStartingWith("payonce.sso." + named)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void itIsOffUnlessSetAndThenNeedsRoles() {
        var bare = new MockEnvironment();
        assertThat(SsoSettings.read(bare)).isEmpty();

        Map.of("issuer", "http://127.0.0.1", "client-id", "payonce", "client-secret", "hunter2")
                .forEach((name, value) -> bare.setProperty("payonce.sso." + name, value));
        assertThatThrownBy(() -> SsoSettings.read(bare)).hasMessageStartingWith("payonce.sso.roles ");
    }

    @ParameterizedTest
    @CsvSource({"roles.admin, true", "roles-claim, true", "client-secret, true", "name-claim, false"})
    void aChangeToWhoIsLetInEndsSessions(String name, boolean ends) {
        String before = grounds();
        environment.setProperty("payonce.sso." + name, "other");

        assertThat(!grounds().equals(before)).isEqualTo(ends);
    }

    @Test
    void theIdentityProviderIsCalledThroughTheOutboundProxy() throws IOException {
        var asked = new CopyOnWriteArrayList<String>();
        try (var issuer = new RawServer(Socket::close);
                var proxy = new RawServer(socket -> {
                    asked.add(RawServer.readHead(socket));
                    socket.close();
                })) {
            environment.setProperty("payonce.sso.issuer", "https://127.0.0.1:" + issuer.port());
            environment.setProperty("payonce.proxy.url", "http://127.0.0.1:" + proxy.port());
            try (var sso = singleSignOn()) {
                assertThat(sso.start(new MockHttpServletRequest(), new MockHttpServletResponse(), "/console"))
                        .isInstanceOfSatisfying(
                                SignInStep.Failed.class,
                                failed -> assertThat(failed.cause()).startsWith("discovery cannot be reached"));
            }
            assertThat(asked).singleElement().asString().startsWith("CONNECT 127.0.0.1:" + issuer.port());
        }
    }

    private String grounds() {
        try (var sso = singleSignOn()) {
            return sso.grounds();
        }
    }

    private SingleSignOn singleSignOn() {
        return new SsoSetup().singleSignOn(environment, new OutboundProxy(environment), Clock.systemUTC());
    }

    private Claims claims(String json) {
        return new Claims(
                Api.JSON.readValue(json, new TypeReference<>() {}),
                SsoSettings.read(environment).orElseThrow());
    }
}
