package dev.payonce.database;

import static org.springframework.util.StringUtils.hasText;

import com.zaxxer.hikari.HikariDataSource;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.Sections;
import org.flywaydb.core.Flyway;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.boot.flyway.autoconfigure.FlywayProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;

@Configuration(proxyBeanMethods = false)
class DatabaseSetup {

    @Bean
    static BeanFactoryPostProcessor requireDatabase(Environment environment) {
        return beans -> InvalidSettingException.check(
                Sections.isLocal(environment) || environment.containsProperty("spring.datasource.url"),
                "spring.datasource.url",
                "is required, as in jdbc:postgresql://host:5432/payonce");
    }

    /**
     * Migrations get connections of their own, free of the pool's short timeouts. Whatever {@code spring.flyway} does not
     * say of the database and the role is taken from the pool.
     */
    @Bean
    FlywayConfigurationCustomizer migrationConnections(HikariDataSource pool, FlywayProperties settings) {
        boolean ownRole = hasText(settings.getUser());
        String poolUrl = ownRole ? withoutLogin(pool.getJdbcUrl()) : pool.getJdbcUrl();
        return flyway -> flyway.dataSource(
                hasText(settings.getUrl()) ? settings.getUrl() : poolUrl,
                ownRole ? settings.getUser() : pool.getUsername(),
                ownRole || hasText(settings.getPassword()) ? settings.getPassword() : pool.getPassword());
    }

    @Bean
    DeferredIndexes deferredIndexes(JdbcClient jdbc, Flyway flyway) {
        return new DeferredIndexes(jdbc, flyway.getConfiguration().getDataSource());
    }

    /** The driver prefers a user and password in the URL to those given beside it. */
    private static String withoutLogin(String url) {
        return url.replaceAll("(?<=[?&])(user|password)=[^&]*&?", "");
    }
}
