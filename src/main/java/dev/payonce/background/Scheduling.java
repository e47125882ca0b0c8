package dev.payonce.background;

import dev.payonce.database.Outages;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

@Configuration(proxyBeanMethods = false)
class Scheduling {

    private static final Logger LOG = LoggerFactory.getLogger(Scheduling.class);

    /** With virtual threads Spring would run all fixed-delay tasks on one thread, where a slow one stalls the worker. */
    @Bean
    ThreadPoolTaskScheduler taskScheduler() {
        var scheduler = new ThreadPoolTaskScheduler();
        scheduler.setPoolSize(8);
        scheduler.setThreadNamePrefix("tick-");
        scheduler.setErrorHandler(error -> {
            if (Outages.isOutage(error)) {
                Outages.report(error);
            } else {
                LOG.error("A periodic task failed", error);
            }
        });
        return scheduler;
    }
}
