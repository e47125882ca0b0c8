package dev.payonce.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.http.OutboundProxy;
import dev.payonce.provider.guard.Providers;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import io.github.resilience4j.bulkhead.BulkheadConfig;
import io.github.resilience4j.bulkhead.BulkheadRegistry;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.github.resilience4j.ratelimiter.RateLimiterRegistry;
import java.time.Clock;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.ssl.DefaultSslBundleRegistry;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.util.ClassUtils;

/** A missing or unsafe setting stops the start, with a message that names it and quotes no value. */
@Isolated
@ExtendWith(OutputCaptureExtension.class)
class RefusalsTest {

    @AutoClose
    static final FakeProvider acme = new FakeProvider("acme");

    private static final TestDatabase database = TestDatabase.create();

    private final Settings settings = new Settings(database)
            .provider(acme)
            .with("payonce.clients.shop.webhook.url", acme.url())
            .with("payonce.clients.shop.webhook.secret", FakeProvider.SECRET);

    /** With no value, the setting is left out. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            clients.shop.api-keys                |
            clients.shop.api-keys                | hunter2
            clients.shop.api-keys                | ${hunter2_is_not_set}
            clients.shop.api-keys                | hunter2 with spaces in it
            clients.shop.api-keys                | sk_test_0123456789_other
            clients.shop.api-key                 | hunter2
            clients.shop.rate-limit              | hunter2
            clients.shop.rate-limit              | 0
            clients.shop.webhook.url             | http://hunter2.invalid/events
            clients.shop.webhook.secret          |
            clients.shop.webhook.secret          | whsec_hunter2
            operators.admin.password             | hunter2
            operators.admin.role                 | hunter2
            default-provider                     | hunter2
            providers.acme.type                  | hunter2
            providers.acme.base-url              |
            providers.acme.base-url              | http://hunter2.invalid
            providers.acme.base-url              | https://user:hunter2@pay.invalid
            providers.acme.base-url              | https://pay.invalid?key=hunter2
            providers.acme.api-key               |
            providers.acme.api-key               | ${hunter2_is_not_set}
            providers.acme.merchant-account      | hunter2
            providers.acme.idempotent            |
            providers.acme.webhook-secrets       | hunter2!
            providers.acme.ssl-bundle            | hunter2
            providers.acme.oauth.client-secert   | hunter2
            proxy.url                            | http://user:hunter2@127.0.0.1:3128
            proxy.url                            | https://127.0.0.1:3128
            proxy.url                            | http://127.0.0.1
            adapter-path                         | target/no-such.jar
            providers.acme.timeout               | 10
            providers.acme.time-limit            | 10s
            providers.acme.on-timeout            | retry
            providers.acme.retry.max-attempts    | 0
            providers.acme.retry.budget          | -1
            providers.acme.revert.captured       | keep
            providers.acme.late-arrival-window   | 0s
            """)
    void aBadSettingIsNamed(String name, String value) {
        String setting = "payonce." + name;

        readers(value == null ? settings.without(setting) : settings.with(setting, value))
                .run(context -> {
                    Throwable reason = NestedExceptionUtils.getMostSpecificCause(
                            assertThat(context).getFailure().actual());
                    assertThat(reason)
                            .isInstanceOf(InvalidSettingException.class)
                            .hasMessageStartingWith(setting + " ")
                            .hasMessageNotContainingAny("hunter2", "sk_test");
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            api-key             | hunter2
            oauth.token-url     |
            oauth.token-url     | http://hunter2.invalid/token
            oauth.client-id     |
            oauth.client-secret |
            oauth.client-secret | ${hunter2_is_not_set}
            """)
    void aBadSettingBesideOAuthIsNamed(String name, String value) {
        settings.without("payonce.providers.acme.api-key")
                .with("payonce.providers.acme.oauth.token-url", acme.url())
                .with("payonce.providers.acme.oauth.client-id", "shop")
                .with("payonce.providers.acme.oauth.client-secret", "hunter2");

        aBadSettingIsNamed("providers.acme." + name, value);
    }

    @Test
    void theSettingsThatThoseStartFromAreGood() {
        readers(settings).run(context -> assertThat(context).hasNotFailed());
    }

    @Test
    void theWholeServicePrintsTheComplaintAndNoSecret(CapturedOutput log) {
        assertThatThrownBy(() ->
                        new Service(settings.with("payonce.clients.shop.webhook.secret", "whsec_hunter2")).close())
                .hasRootCauseInstanceOf(InvalidSettingException.class);

        assertThat(log.getAll())
                .contains("APPLICATION FAILED TO START", "payonce.clients.shop.webhook.secret must be")
                .doesNotContain("hunter2", "sk_test", FakeProvider.API_KEY);
    }

    @Test
    void withoutTheLocalProfileADatabaseMustBeNamed() {
        assertThatThrownBy(() -> new Service(settings.without("spring.datasource.url")).close())
                .hasMessageContaining("spring.datasource.url is required");
    }

    private static ApplicationContextRunner readers(Settings settings) {
        return readers()
                .withPropertyValues(settings.arguments().stream()
                        .map(argument -> argument.substring(2))
                        .toArray(String[]::new));
    }

    /** Only the beans that read these settings, which start in milliseconds. */
    static ApplicationContextRunner readers() {
        return new ApplicationContextRunner()
                .withBean(Clock.class, Clock::systemUTC)
                .withBean(OutboundProxy.class)
                .withBean(SslBundles.class, DefaultSslBundleRegistry::new)
                .withBean(CircuitBreakerRegistry.class, CircuitBreakerRegistry::ofDefaults)
                .withBean(
                        BulkheadRegistry.class,
                        () -> BulkheadRegistry.of(Map.of("recovery", BulkheadConfig.ofDefaults())))
                .withBean(RateLimiterRegistry.class, RateLimiterRegistry::ofDefaults)
                .withBean(ClassUtils.resolveClassName("dev.payonce.access.ConfiguredClients", null))
                .withBean(Providers.class)
                .withBean(ClassUtils.resolveClassName("dev.payonce.provider.guard.ProviderEvents", null))
                .withBean(ClassUtils.resolveClassName("dev.payonce.access.Operators", null));
    }
}
