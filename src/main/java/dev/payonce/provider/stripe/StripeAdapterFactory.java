package dev.payonce.provider.stripe;

import com.stripe.Stripe;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.AdapterFactory;
import dev.payonce.provider.spi.ProviderAccount;
import dev.payonce.provider.spi.ProviderContext;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.format.annotation.DateTimeFormat;

/** The provider type {@code stripe}, and its settings. */
public final class StripeAdapterFactory implements AdapterFactory<StripeAdapterFactory.Settings> {

    /** Stripe adds letters to the prefix for new kinds of key, as in a sandbox's {@code rkcs_test_}. */
    private static final Pattern API_KEY = Pattern.compile("[sr]k[a-z]*_(live|test)_.+");

    private static final Pattern WEBHOOK_SECRET = Pattern.compile("whsec_[!-~]{16,}");

    /** Each hour since is a row and a request, so a mistyped year must not get through. */
    private static final int FIRST_YEAR = 2020;

    /** The settings that docs/stripe.md lists. */
    public record Settings(
            @Nullable String apiKey,
            @DefaultValue List<String> webhookSecrets,
            @DefaultValue Reports reports) {

        @Override
        public String toString() {
            return "Settings";
        }
    }

    /** Whether to fetch the balance's transactions, and from which day in UTC. */
    public record Reports(
            boolean fetch,

            @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable
            LocalDate fetchFrom) {}

    @Override
    public String type() {
        return "stripe";
    }

    @Override
    public Class<Settings> settingsType() {
        return Settings.class;
    }

    @Override
    public Adapter create(Settings settings, ProviderContext context) {
        if (context.oauthClientId() != null) {
            throw context.invalid("oauth", "does not apply: Stripe takes an api-key");
        }
        String apiKey = context.required("api-key", settings.apiKey());
        Matcher key = API_KEY.matcher(apiKey);
        if (!key.matches()) {
            throw context.invalid(
                    "api-key",
                    "must be one account's secret or restricted key, such as sk_live_, sk_test_ or rk_live_");
        }
        if (!settings.webhookSecrets().stream().allMatch(WEBHOOK_SECRET.asMatchPredicate())) {
            throw context.invalid("webhook-secrets", "must each be an endpoint's whole signing secret, from whsec_ on");
        }
        String baseUrl = context.baseUrl(Stripe.LIVE_API_BASE);
        String mode = key.group(1);
        var requests = new StripeRequests(baseUrl, apiKey);
        return new StripeAdapter(
                new ProviderAccount(baseUrl, null, mode, apiKey),
                requests,
                new StripeWebhooks(settings.webhookSecrets(), mode.equals("live"), context.clock()),
                settings.reports().fetch()
                        ? new BalanceTransactions(requests, start(settings.reports(), context))
                        : null);
    }

    private static @Nullable Instant start(Reports reports, ProviderContext context) {
        LocalDate day = reports.fetchFrom();
        if (day != null && day.getYear() < FIRST_YEAR) {
            throw context.invalid("reports.fetch-from", "must be a day in " + FIRST_YEAR + " or later");
        }
        return day == null ? null : day.atStartOfDay(ZoneOffset.UTC).toInstant();
    }
}
