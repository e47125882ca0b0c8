package dev.payonce.provider.stripe;

import com.stripe.Stripe;
import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.Revert;
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Feature;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.ProviderAccount;
import dev.payonce.provider.spi.ReportFormat;
import dev.payonce.provider.spi.ReportListing;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** The SDK supplies parameters, their encoding, models and signatures. Its transport, which may resend, is never used. */
final class StripeAdapter implements Adapter {

    private static final Capabilities CAPABILITIES = new Capabilities(Duration.ofHours(24), true, true, true, false);

    static {
        Stripe.enableTelemetry = false;
    }

    private final StripeRequests requests;
    private final StripeWebhooks webhooks;
    private final ProviderAccount account;
    private final @Nullable ReportListing listing;

    StripeAdapter(
            ProviderAccount account,
            StripeRequests requests,
            StripeWebhooks webhooks,
            @Nullable ReportListing listing) {
        this.listing = listing;
        this.account = account;
        this.requests = requests;
        this.webhooks = webhooks;
    }

    @Override
    public ProviderAccount account() {
        return account;
    }

    @Override
    public Capabilities capabilities() {
        return CAPABILITIES;
    }

    @Override
    public Set<Feature> features() {
        return Set.of(Feature.PAYMENT_DETAILS, Feature.SAVING, Feature.MULTIPLE_CAPTURES, Feature.OPTIONS);
    }

    @Override
    public Set<String> reservedOptions() {
        return StripeOptions.RESERVED;
    }

    @Override
    public List<Objection> objections(Instruction instruction) {
        return StripeObjections.to(instruction);
    }

    @Override
    public Request request(CallType type, Instruction instruction) {
        return requests.of(type, instruction);
    }

    @Override
    public String revertReference(String chargeReference, Revert revert) {
        return StripeRequests.roundKey(chargeReference, revert);
    }

    @Override
    public Outcome read(CallType type, Instruction instruction, Exchange.Response response) {
        return response.status() == 200
                ? StripeResponses.read(type, instruction, response.body())
                : StripeErrors.read(type, instruction, response);
    }

    @Override
    public Request probe() {
        return requests.probe();
    }

    @Override
    public Request detach(SavedToken token) {
        return requests.detach(token);
    }

    @Override
    public boolean isDetached(Exchange.Response response) {
        return StripeErrors.isDetached(response);
    }

    @Override
    public List<Fact> webhook(HttpHeaders headers, String body) {
        return webhooks.read(headers, body);
    }

    @Override
    public List<ReportFormat> reportFormats() {
        return List.of(new ItemizedReport(), new BalanceExport());
    }

    /** Only a card's charge. A bank debit ({@code py_}) or a refund is on the balance as soon as it has begun. */
    @Override
    public boolean isReportedOnlyOnceDone(@Nullable String providerId) {
        return providerId != null && providerId.startsWith("ch_");
    }

    @Override
    public @Nullable ReportListing reportListing() {
        return listing;
    }

    @Override
    public String redact(String body) {
        return Redaction.of(body);
    }
}
