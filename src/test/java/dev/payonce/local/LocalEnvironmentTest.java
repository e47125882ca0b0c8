package dev.payonce.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.SpringApplication;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.mock.env.MockEnvironment;

class LocalEnvironmentTest {

    private final MockEnvironment environment = new MockEnvironment().withProperty("server.address", "127.0.0.1");

    @ParameterizedTest
    @CsvSource({
        "server.address, 0.0.0.0",
        "server.address, ::",
        "server.address, ''",
        "management.server.address, 0.0.0.0",
        "spring.datasource.url, jdbc:postgresql:live",
        "spring.datasource.hikari.jdbc-url, jdbc:postgresql:live",
        "spring.flyway.url, jdbc:postgresql:live"
    })
    void refusesTheNetworkAndOtherDatabases(String setting, String value) {
        environment.setProperty(setting, value);
        assertThatThrownBy(() -> process("local"))
                .isInstanceOf(LocalStartException.class)
                .hasMessageStartingWith(setting);
    }

    @ParameterizedTest
    @CsvSource({
        "server.port, 8123, http://127.0.0.1:8123",
        "server.address, ::1, http://[::1]:8080",
        "server.servlet.context-path, /pay, http://127.0.0.1:8080/pay"
    })
    void worksOutItsOwnUrl(String setting, String value, String url) {
        environment.setProperty(setting, value);
        process("local");
        assertThat(environment.getProperty("payonce.local.url")).isEqualTo(url);
    }

    @Test
    void keepsASeparateManagementPortOnLoopback() {
        environment.setProperty("management.server.port", "8081");
        process("local");
        assertThat(environment.getProperty("management.server.address")).isEqualTo("127.0.0.1");
    }

    @Test
    void withoutTheProfileThereIsNoSandboxOrEmbeddedDatabase() {
        environment.setProperty("server.address", "0.0.0.0");
        process("other");
        assertThat(environment.containsProperty("payonce.local.url")).isFalse();
        var scanner = new ClassPathScanningCandidateComponentProvider(true, environment);
        assertThat(scanner.findCandidateComponents("dev.payonce.local")).isEmpty();

        environment.setActiveProfiles("local");
        assertThat(scanner.findCandidateComponents("dev.payonce.local")).isNotEmpty();
    }

    private void process(String profile) {
        environment.setActiveProfiles(profile);
        new LocalEnvironment().postProcessEnvironment(environment, new SpringApplication());
    }
}
