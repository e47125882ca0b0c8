package dev.payonce.provider.guard;

import dev.payonce.machine.Policy;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings that every entry of {@code payonce.providers} has, whatever its type. docs/settings.md gives the reason for
 * each default.
 *
 * @param sameAccountAs declares that a changed address or merchant account still leads to the same account
 * @param allowedOptions the parameters of the provider's own API that clients may set
 * @param vault any label; providers with the same one take each other's tokens
 * @param sslBundle names an entry of {@code spring.ssl.bundle}, with a client certificate or a private CA
 */
public record ProviderSettings(
        @Nullable String type,
        @Nullable URI baseUrl,
        boolean allowHttp,
        @Nullable String sameAccountAs,
        @Nullable String sslBundle,
        @Nullable OAuth oauth,
        @DefaultValue("2s") Duration connectTimeout,
        @DefaultValue("10s") Duration timeout,
        Policy.@Nullable OnTimeout onTimeout,
        @DefaultValue Retry retry,
        @DefaultValue Reverts revert,
        @DefaultValue Poll poll,
        @DefaultValue Health health,
        @DefaultValue("5m") Duration lateArrivalWindow,
        @DefaultValue("7d") Duration settlementDelay,
        @DefaultValue ReportSettings reports,
        boolean multipleCaptures,
        @DefaultValue List<String> allowedOptions,
        @Nullable String vault,
        @DefaultValue Fee fee) {

    /** What the provider takes of an approved payment: a percentage, and minor units by currency. */
    public record Fee(
            @DefaultValue("0") String percent, @DefaultValue Map<String, String> fixed) {}

    /** How to get access tokens, by OAuth's client credentials grant. */
    public record OAuth(
            @Nullable URI tokenUrl,
            @DefaultValue("") String clientId,
            @DefaultValue("") String clientSecret,
            @DefaultValue("basic") ClientAuthentication clientAuthentication,
            @DefaultValue List<String> scopes,
            @DefaultValue Map<String, String> parameters) {

        @Override
        public String toString() {
            return "OAuth";
        }
    }

    /** Whether the client's id and secret go in the Authorization header or in the form. */
    public enum ClientAuthentication {
        BASIC,
        POST
    }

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

    /**
     * What is done about a provider whose charges fail or hang.
     *
     * @param avoid payments that have a fallback go there
     * @param probe its recovery is tested with calls that move no money
     */
    public record Health(
            @DefaultValue("true") boolean avoid,
            @DefaultValue("true") boolean probe) {}

    /** Lookups of an open operation. */
    public record Poll(
            @DefaultValue("5s") Duration initialDelay,
            @DefaultValue("10m") Duration maxDelay) {}

    @Override
    public String toString() {
        return "ProviderSettings[" + type + "]";
    }
}
