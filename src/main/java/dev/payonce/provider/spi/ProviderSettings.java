package dev.payonce.provider.spi;

import dev.payonce.machine.Policy;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.Secrets;
import dev.payonce.settings.Urls;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** One entry of {@code payonce.providers}. docs/settings.md gives the reason for each default. */
public record ProviderSettings(
        @Nullable String type,
        @Nullable URI baseUrl,
        boolean allowHttp,
        @Nullable String apiKey,
        @Nullable String merchantAccount,
        @Nullable Boolean idempotent,
        @DefaultValue List<String> webhookSecrets,
        @DefaultValue("2s") Duration connectTimeout,
        @DefaultValue("10s") Duration timeout,
        Policy.@Nullable OnTimeout onTimeout,
        @DefaultValue Retry retry,
        @DefaultValue Reverts revert,
        @DefaultValue Poll poll,
        @DefaultValue("5m") Duration lateArrivalWindow) {

    /** Repeats of an operation's own request. */
    public record Retry(
            @DefaultValue("3") int maxAttempts,
            @DefaultValue("1s") Duration initialDelay,
            @DefaultValue("30s") Duration maxDelay,
            @DefaultValue("0.1") double budget) {}

    /** A round of reverts. */
    public record Reverts(
            @DefaultValue("3") int retries,
            @DefaultValue("1s") Duration initialDelay,
            @Nullable Captured captured) {}

    /** What a revert does with a charge that turns out captured. */
    public enum Captured {
        KEEP,
        REFUND
    }

    /** Lookups of an open operation. */
    public record Poll(
            @DefaultValue("5s") Duration initialDelay,
            @DefaultValue("10m") Duration maxDelay) {}

    @Override
    public String toString() {
        return "ProviderSettings[" + type + "]";
    }

    /** A provider's settings with its name, so that a complaint can name the setting in full. */
    public record Named(String name, ProviderSettings values, Clock clock) {

        public InvalidSettingException invalid(String setting, String problem) {
            return new InvalidSettingException("payonce.providers." + name + "." + setting, problem);
        }

        /** Stops the start if a setting that this type has no use for is given. */
        public void refuse(String setting, @Nullable Object value, String why) {
            if (value != null) {
                throw invalid(setting, "does not apply: " + why);
            }
        }

        public String apiKey() {
            String key = values.apiKey();
            if (key == null || !Secrets.isUsable(key)) {
                throw invalid("api-key", "is required, in visible ASCII characters");
            }
            return key;
        }

        /** The base URL without a trailing slash. */
        public String baseUrl(@Nullable String fallback) {
            URI url = values.baseUrl() == null && fallback != null ? URI.create(fallback) : values.baseUrl();
            URI safe = Urls.requireSafe("payonce.providers." + name + ".base-url", url, values.allowHttp());
            if (safe.getRawQuery() != null) {
                throw invalid("base-url", "must have no query");
            }
            return safe.toString().replaceAll("/+$", "");
        }
    }
}
