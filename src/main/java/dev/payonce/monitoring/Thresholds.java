package dev.payonce.monitoring;

import static dev.payonce.settings.InvalidSettingException.check;
import static dev.payonce.settings.InvalidSettingException.checkAtLeast;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** When alerts fire. docs/operating.md gives the reason for each default. */
@ConfigurationProperties(prefix = "payonce.alerts", ignoreUnknownFields = false)
record Thresholds(
        @DefaultValue("0.05") double timeoutRate,
        @DefaultValue("20") int minCalls,
        @DefaultValue("3") double latencyFactor,
        @DefaultValue("250ms") Duration latencyMargin,
        @DefaultValue("15m") Duration unknownAge,
        @DefaultValue("1m") Duration workerLag,
        @DefaultValue("3d") Duration disputeDeadline,
        @DefaultValue("1") int rejectedCredentials,
        @DefaultValue("1") int refusedWebhooks,
        @DefaultValue("true") boolean asynchronousReplication) {

    void validate() {
        check(
                timeoutRate >= 0 && timeoutRate < 1,
                "payonce.alerts.timeout-rate",
                "must be a fraction below 1, as in 0.05");
        check(minCalls > 0, "payonce.alerts.min-calls", "must be at least 1");
        check(latencyFactor > 1, "payonce.alerts.latency-factor", "must be more than 1");
        checkAtLeast(latencyMargin, Duration.ofMillis(1), "payonce.alerts.latency-margin");
        checkAtLeast(unknownAge, Duration.ofSeconds(1), "payonce.alerts.unknown-age");
        checkAtLeast(workerLag, Duration.ofSeconds(1), "payonce.alerts.worker-lag");
        checkAtLeast(disputeDeadline, Duration.ofHours(1), "payonce.alerts.dispute-deadline");
        check(rejectedCredentials > 0, "payonce.alerts.rejected-credentials", "must be at least 1");
        check(refusedWebhooks > 0, "payonce.alerts.refused-webhooks", "must be at least 1");
    }
}
