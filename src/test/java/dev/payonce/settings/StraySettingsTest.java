package dev.payonce.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.provider.guard.Providers;
import dev.payonce.testing.FakeProvider;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** An environment variable or system property either has an effect, or stops the start. */
class StraySettingsTest {

    private static final String KEY = "hunter2-0123456789abcdef";

    /** As from a file. Nothing is sent to these addresses. */
    private static final String[] FILE = {
        "payonce.clients.shop.api-keys[0]=shop-key-0123456789",
        "payonce.clients.shop.api-keys[1]=shop-key-9876543210",
        "payonce.clients.billing-eu.api-keys=billing-key-0123456789",
        "payonce.operators.admin.password=correct-horse-admin",
        "payonce.providers.my_acme.type=rest",
        "payonce.providers.my_acme.idempotent=true",
        "payonce.providers.my_acme.base-url=http://127.0.0.1:1",
        "payonce.providers.my_acme.api-key=${PAYONCE_PROVIDERS_ACME_KEY:from-the-file}"
    };

    @ConfigurationProperties("payonce.some-feature")
    record Feature(Duration keepFor) {}

    @EnableConfigurationProperties(Feature.class)
    static class Features {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PAYONCE_CLIENTS_BILLING_EU_APIKEYS",
                "PAYONCE_CLIENTS_BILLING_US_API_KEYS",
                "PAYONCE_CLIENTS_SHOP_WEBHOOK_ULR",
                "PAYONCE_CLIENTS_SHOP_APIKEY",
                "PAYONCE_CLIENTS_SHOP_API_KEYS_5",
                "PAYONCE_CLIENTS_SHOP_PORT",
                "payonce_clients_shop_apikey",
                "PAYONCE_OPERATORS_ADMIN_PASWORD",
                "PAYONCE_OPERATORS_ON_CALL_PASSWORD",
                "PAYONCE_PROVIDERS_MYACME_MERCHANTACCOUNT",
                "PAYONCE_PROVIDERS_MY_ACME_RETRY_MAXATEMPTS",
                "PAYONCE_PROVIDERS_OTHER_APIKEY",
                "PAYONCE_PROXY_ULR",
                "PAYONCE_SOMEFEATURE_KEPFOR"
            })
    void aStrayVariableIsNamed(String variable) {
        assertNamed(withVariables(variable + "=" + KEY), variable);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "payonce.clients.shop.api-key",
                "payonce.providers.my_acme.time-limit",
                "payonce.some-feature.kep-for",
                "PAYONCE_CLIENTS_SHOP_APIKEYS"
            })
    void aStraySystemPropertyIsNamed(String property) {
        var source = new MapPropertySource(
                StandardEnvironment.SYSTEM_PROPERTIES_PROPERTY_SOURCE_NAME, Map.of(property, KEY));

        assertNamed(with(source), property);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PAYONCE_PROVIDERS_MYACME_APIKEY",
                "PAYONCE_PROVIDERS_MY_ACME_API_KEY",
                "payonce.providers.my_acme.api-key",
                "PAYONCE_PROVIDERS_ACME_KEY"
            })
    void eachSpellingThatSetsAProvidersKeyStillDoes(String variable) {
        withVariables(variable + "=" + KEY)
                .run(context -> assertThat(context.getBean(Providers.class).all())
                        .extracting(provider -> provider.account().credential())
                        .containsOnly(KEY));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PAYONCE_CLIENTS_SHOP_APIKEYS",
                "PAYONCE_CLIENTS_SHOP_API_KEYS",
                "PAYONCE_CLIENTS_SHOP_APIKEYS_0",
                "PAYONCE_CLIENTS_SHOP_APIKEYS_0_",
                "PAYONCE_CLIENTS_SHOP_API_KEYS_0",
                "PAYONCE_CLIENTS_BILLING_EU_API_KEYS",
                "PAYONCE_CLIENTS_NEW_APIKEYS",
                "PAYONCE_CLIENTS_NEW_API_KEYS",
                "payonce_clients_shop_apikeys"
            })
    void aClientsKeyIsRefusedExactlyWhenSpringWouldIgnoreIt(String variable) {
        var environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new MapPropertySource("file", pairs(FILE)));
        environment.getPropertySources().addFirst(variables(variable + "=" + KEY));
        boolean binds = Binder.get(environment)
                .bind("payonce.clients", Bindable.mapOf(String.class, Keys.class))
                .get()
                .values()
                .stream()
                .anyMatch(client -> client.apiKeys().contains(KEY));

        if (binds) {
            withVariables(variable + "=" + KEY)
                    .run(context -> assertThat(context).hasNotFailed());
        } else {
            assertNamed(withVariables(variable + "=" + KEY), variable);
        }
    }

    record Keys(List<String> apiKeys) {}

    @ParameterizedTest
    @ValueSource(strings = {"payonce.default-providr", "payonce.some-featur.keep-for", "payonce.client.shop.api-keys"})
    void aMisspeltSectionInAFileIsNamed(String setting) {
        assertNamed(with(new MapPropertySource("another file", Map.of(setting, KEY))), setting);
    }

    @Test
    void aFileMayHoldWhatIsReadOrReferredTo() {
        var file = pairs(
                "payonce.default-provider=my_acme", "payonce.days=3d", "payonce.some-feature.keep-for=${payonce.days}");

        with(new MapPropertySource("another file", file))
                .run(context ->
                        assertThat(context.getBean(Feature.class).keepFor()).hasDays(3));
    }

    @Test
    void whatKubernetesAndTemplatesAddIsLeftAlone() {
        withVariables(
                        "PAYONCE_SERVICE_HOST=127.0.0.1",
                        "PAYONCE_PORT=tcp://127.0.0.1:80",
                        "PAYONCE_PROXY_SERVICE_HOST=127.0.0.1",
                        "PAYONCE_PROXY_PORT=tcp://127.0.0.1:80",
                        "PAYONCE_CLIENTS_DB_SERVICE_HOST=127.0.0.1",
                        "PAYONCE_CLIENTS_DB_SERVICE_PORT_SQL=5432",
                        "PAYONCE_CLIENTS_DB_PORT=tcp://127.0.0.1:5432",
                        "PAYONCE_CLIENTS_DB_PORT_5432_TCP_ADDR=127.0.0.1",
                        "PAYONCE_PROVIDERS_MY_ACME_MERCHANT_ACCOUNT=",
                        "PAYONCE_API_KEY=a-clients-own")
                .run(context -> assertThat(context).hasNotFailed());
    }

    @Test
    void aWholeProviderAndClientCanComeFromVariables() {
        withVariables(
                        "PAYONCE_PROVIDERS_MAIN_TYPE=rest",
                        "PAYONCE_PROVIDERS_MAIN_BASE_URL=http://127.0.0.1:1",
                        "PAYONCE_PROVIDERS_MAIN_IDEMPOTENT=true",
                        "PAYONCE_PROVIDERS_MAIN_WEBHOOKSECRETS_0=" + FakeProvider.SECRET,
                        "PAYONCE_PROVIDERS_MAIN_RETRY_MAX_ATTEMPTS=7",
                        "PAYONCE_PROVIDERS_MAIN_OAUTH_TOKENURL=http://127.0.0.1:1/token",
                        "PAYONCE_PROVIDERS_MAIN_OAUTH_CLIENTID=shop",
                        "PAYONCE_PROVIDERS_MAIN_OAUTH_CLIENT_SECRET=secret",
                        "PAYONCE_PROVIDERS_MAIN_OAUTH_PARAMETERS_AUDIENCE=acme",
                        "PAYONCE_CLIENTS_SHOP_WEBHOOK_URL=http://127.0.0.1:1",
                        "PAYONCE_CLIENTS_SHOP_WEBHOOK_SECRET=" + FakeProvider.SECRET,
                        "PAYONCE_SOME_FEATURE_KEEP_FOR=3d")
                .run(context -> {
                    var main = context.getBean(Providers.class).get("main").settings();
                    assertThat(main.retry().maxAttempts()).isEqualTo(7);
                    assertThat(main.oauth().parameters()).containsEntry("audience", "acme");
                    assertThat(context.getBean(Feature.class).keepFor()).hasDays(3);
                });
    }

    @Test
    void aVariableThatAnArgumentOverridesIsNoMistake() {
        withVariables("PAYONCE_PROVIDERS_MY_ACME_API_KEY=" + KEY, "PAYONCE_CLIENTS_SHOP_APIKEYS_0=" + KEY)
                .withInitializer(context -> context.getEnvironment()
                        .getPropertySources()
                        .addFirst(new MapPropertySource(
                                "arguments",
                                pairs(
                                        "payonce.providers.my_acme.api-key=k",
                                        "payonce.clients.shop.api-keys=" + KEY + "x"))))
                .run(context -> assertThat(context).hasNotFailed());
    }

    private static void assertNamed(ApplicationContextRunner runner, String given) {
        runner.run(context -> assertThat(NestedExceptionUtils.getMostSpecificCause(
                        assertThat(context).getFailure().actual()))
                .isInstanceOf(InvalidSettingException.class)
                .hasMessageStartingWith(given + " ")
                .hasMessageNotContaining("hunter2"));
    }

    private static ApplicationContextRunner withVariables(String... variables) {
        return with(variables(variables));
    }

    private static PropertySource<?> variables(String... variables) {
        return new SystemEnvironmentPropertySource(
                StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, pairs(variables));
    }

    private static ApplicationContextRunner with(PropertySource<?> source) {
        return RefusalsTest.readers()
                .withUserConfiguration(StrictProperties.class, Features.class)
                .withInitializer(context -> {
                    context.getEnvironment().getPropertySources().addFirst(new MapPropertySource("file", pairs(FILE)));
                    context.getEnvironment().getPropertySources().addFirst(source);
                });
    }

    private static Map<String, Object> pairs(String... settings) {
        return Arrays.stream(settings)
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }
}
