package dev.payonce.database;

import com.zaxxer.hikari.HikariDataSource;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.Sections;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

@Configuration(proxyBeanMethods = false)
class DatabaseSetup {

    @Bean
    static BeanFactoryPostProcessor requireDatabase(Environment environment) {
        return beans -> InvalidSettingException.check(
                Sections.isLocal(environment) || environment.containsProperty("spring.datasource.url"),
                "spring.datasource.url",
                "is required, as in jdbc:postgresql://host:5432/payonce");
    }

    /** Migrations get connections of their own, free of the pool's short timeouts. */
    @Bean
    FlywayConfigurationCustomizer unhurriedMigrations(HikariDataSource pool) {
        return flyway -> flyway.dataSource(pool.getJdbcUrl(), pool.getUsername(), pool.getPassword());
    }
}
