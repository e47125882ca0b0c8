package dev.payonce.provider.guard;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.background.Delays;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Policy;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.settings.InvalidSettingException;
import java.time.Duration;
import java.util.Map;

/** Checks a provider's timing settings and turns them into the state machine's policies. */
final class Policies {

    private static final Duration SHORTEST_DELAY = Duration.ofMillis(10);
    private static final Duration LONGEST_REVERT_DELAY = Duration.ofMinutes(10);
    private static final Duration LONGEST_WATCH_DELAY = Duration.ofDays(1);

    private final Policy automatic;
    private final Policy manual;

    Policies(ProviderConfig config, Adapter adapter) {
        check(config, adapter.capabilities());
        this.automatic = policy(config.settings(), adapter, false);
        this.manual = policy(config.settings(), adapter, true);
    }

    Policy of(boolean manualCapture) {
        return manualCapture ? manual : automatic;
    }

    private static Policy policy(ProviderSettings settings, Adapter adapter, boolean manualCapture) {
        return new Policy(
                adapter.capabilities(),
                requireNonNullElse(settings.onTimeout(), adapter.defaultOnTimeout(manualCapture)),
                settings.timeout(),
                settings.lateArrivalWindow(),
                settings.retry().maxAttempts(),
                settings.revert().retries(),
                settings.revert().captured() != ProviderSettings.Captured.REFUND,
                new Delays(settings.retry().initialDelay(), settings.retry().maxDelay())::after,
                new Delays(settings.revert().initialDelay(), LONGEST_REVERT_DELAY)::after,
                new Delays(settings.poll().initialDelay(), settings.poll().maxDelay())::after,
                new Delays(settings.poll().maxDelay(), LONGEST_WATCH_DELAY)::after);
    }

    private static void check(ProviderConfig config, Capabilities capabilities) {
        ProviderSettings settings = config.settings();
        String prefix = config.fullName("");
        InvalidSettingException.checkAtLeast(settings.timeout(), Duration.ofMillis(100), prefix + "timeout");
        InvalidSettingException.checkAtLeast(
                settings.connectTimeout(), Duration.ofMillis(50), prefix + "connect-timeout");
        InvalidSettingException.checkAtLeast(
                settings.lateArrivalWindow(), Duration.ofSeconds(1), prefix + "late-arrival-window");
        InvalidSettingException.checkAtLeast(settings.settlementDelay(), Duration.ZERO, prefix + "settlement-delay");
        Map.of(
                        "retry.initial-delay", settings.retry().initialDelay(),
                        "retry.max-delay", settings.retry().maxDelay(),
                        "revert.initial-delay", settings.revert().initialDelay(),
                        "poll.initial-delay", settings.poll().initialDelay(),
                        "poll.max-delay", settings.poll().maxDelay())
                .forEach((name, delay) -> InvalidSettingException.checkAtLeast(delay, SHORTEST_DELAY, prefix + name));
        int attempts = settings.retry().maxAttempts();
        InvalidSettingException.check(
                attempts >= 1 && attempts <= 10, prefix + "retry.max-attempts", "must be from 1 to 10");
        int retries = settings.revert().retries();
        InvalidSettingException.check(retries >= 0 && retries <= 10, prefix + "revert.retries", "must be from 0 to 10");
        double budget = settings.retry().budget();
        InvalidSettingException.check(budget >= 0 && budget <= 10, prefix + "retry.budget", "must be from 0 to 10");
        InvalidSettingException.check(
                settings.revert().captured() == null || capabilities.reverse(),
                prefix + "revert.captured",
                "does not apply: this provider has one revert for captured and uncaptured charges alike");
    }
}
