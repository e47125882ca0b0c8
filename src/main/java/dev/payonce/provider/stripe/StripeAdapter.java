package dev.payonce.provider.stripe;

import com.stripe.Stripe;
import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Outcome;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.ProviderAccount;
import dev.payonce.provider.spi.ProviderSettings;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** The SDK supplies parameters, their encoding, models and signatures. Its transport, which may resend, is never used. */
final class StripeAdapter implements Adapter {

    private static final Capabilities CAN = new Capabilities(Duration.ofHours(24), true, true, true, false);
    private static final Pattern API_KEY = Pattern.compile("[sr]k_(live|test)_.+");
    private static final Pattern WEBHOOK_SECRET = Pattern.compile("whsec_[!-~]{16,}");

    /** By its form and not its member's name, as redirect URLs hold it too. */
    private static final Pattern CLIENT_SECRET = Pattern.compile("(?<=_secret_)[A-Za-z0-9]+");

    static {
        Stripe.enableTelemetry = false;
    }

    private final Requests requests;
    private final Events events;
    private final ProviderAccount account;

    StripeAdapter(ProviderSettings.Named settings) {
        Matcher key = API_KEY.matcher(settings.apiKey());
        if (!key.matches()) {
            throw settings.invalid(
                    "api-key", "must be a secret or restricted key: sk_live_, sk_test_, rk_live_ or rk_test_");
        }
        List<String> secrets = settings.values().webhookSecrets();
        if (!secrets.stream().allMatch(WEBHOOK_SECRET.asMatchPredicate())) {
            throw settings.invalid(
                    "webhook-secrets", "must each be an endpoint's whole signing secret, from whsec_ on");
        }
        settings.refuse("idempotent", settings.values().idempotent(), "Stripe always honours its keys for 24 hours");
        settings.refuse(
                "merchant-account", settings.values().merchantAccount(), "the API key names the Stripe account");
        this.requests = new Requests(settings.baseUrl(Stripe.LIVE_API_BASE), settings.apiKey());
        this.account =
                new ProviderAccount(settings.baseUrl(Stripe.LIVE_API_BASE), null, key.group(1), settings.apiKey());
        this.events = new Events(secrets, key.group(1).equals("live"), settings.clock());
    }

    @Override
    public ProviderAccount account() {
        return account;
    }

    @Override
    public Capabilities capabilities() {
        return CAN;
    }

    @Override
    public List<Objection> objections(Instruction instruction) {
        return Amounts.objection(instruction.amount()).stream().toList();
    }

    @Override
    public Request request(CallType type, Instruction instruction) {
        return requests.of(type, instruction);
    }

    @Override
    public Outcome read(CallType type, Instruction instruction, Exchange.Response response) {
        return response.status() == 200
                ? Answers.read(type, instruction, response.body())
                : Errors.read(type, instruction, response);
    }

    @Override
    public List<Fact> webhook(HttpHeaders headers, String body) {
        return events.read(headers, body);
    }

    @Override
    public String redact(String body) {
        return CLIENT_SECRET.matcher(body).replaceAll("REDACTED");
    }

    @Component
    static class Type implements Adapter.Factory {

        @Override
        public String type() {
            return "stripe";
        }

        @Override
        public Adapter create(ProviderSettings.Named settings) {
            return new StripeAdapter(settings);
        }
    }
}
