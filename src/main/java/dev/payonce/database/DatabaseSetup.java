package dev.payonce.database;

import static org.springframework.util.StringUtils.hasText;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.HikariPoolMXBean;
import com.zaxxer.hikari.util.DriverDataSource;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.Sections;
import java.util.Optional;
import java.util.Properties;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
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

    @Bean
    static BeanPostProcessor poolConnections() {
        return new BeanPostProcessor() {
            @Override
            public Object postProcessAfterInitialization(Object bean, String name) {
                if (bean instanceof HikariDataSource pool) {
                    pool.setDataSource(new ConnectionSettings(primaryOf(pool)));
                }
                return bean;
            }
        };
    }

    /** The check comes second because Flyway can be told to wait for a database that is not up yet. */
    @Bean
    FlywayMigrationStrategy migrateAndCheckPooler(HikariDataSource pool) {
        return flyway -> {
            flyway.migrate();
            Poolers.check(primaryOf(pool), pool.getConnectionInitSql() != null);
        };
    }

    /**
     * Migrations get connections of their own, free of the pool's short timeouts. Whatever {@code spring.flyway} does not
     * say of the database and the role is taken from the pool.
     */
    @Bean
    FlywayConfigurationCustomizer migrationConnections(HikariDataSource pool, FlywayProperties settings) {
        boolean ownRole = hasText(settings.getUser());
        String poolUrl = ownRole ? withoutLogin(pool.getJdbcUrl()) : pool.getJdbcUrl();
        String user = ownRole ? settings.getUser() : pool.getUsername();
        String password = ownRole || hasText(settings.getPassword()) ? settings.getPassword() : pool.getPassword();
        var options = new Properties();
        options.setProperty("prepareThreshold", "0"); // so that they pass any pooler
        return flyway -> flyway.dataSource(PrimaryFinder.of(
                hasText(settings.getUrl()) ? settings.getUrl() : poolUrl,
                url -> new DriverDataSource(url, null, options, user, password),
                () -> {}));
    }

    private static DataSource primaryOf(HikariDataSource pool) {
        return PrimaryFinder.of(
                pool.getJdbcUrl(),
                url -> new DriverDataSource(
                        url,
                        pool.getDriverClassName(),
                        pool.getDataSourceProperties(),
                        pool.getUsername(),
                        pool.getPassword()),
                () -> Optional.ofNullable(pool.getHikariPoolMXBean())
                        .ifPresent(HikariPoolMXBean::softEvictConnections));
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
