package dev.payonce.provider.adyen;

import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.Policy;
import dev.payonce.machine.Revert;
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Adapter.Objection;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Feature;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.ProviderAccount;
import dev.payonce.provider.spi.ReportDownloads;
import dev.payonce.provider.spi.ReportFormat;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** Adyen has no status lookup and only acknowledges a modification, so webhooks settle all but a prompt payment. */
final class AdyenAdapter implements Adapter {

    private static final Capabilities CAPABILITIES = new Capabilities(Duration.ofDays(7), false, false, true, true);

    private final AdyenRequests requests;
    private final AdyenWebhooks webhooks;
    private final ProviderAccount account;
    private final List<ReportFormat> formats;
    private final @Nullable ReportDownloads downloads;

    AdyenAdapter(AdyenAccount account, @Nullable ReportDownloads downloads) {
        this.formats = List.of(new SettlementDetails(account.merchant()), new PaymentAccounting(account.merchant()));
        this.downloads = downloads;
        this.requests = new AdyenRequests(account);
        this.account = new ProviderAccount(account.baseUrl(), account.merchant(), null, null);
        this.webhooks = new AdyenWebhooks(account);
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
        return PaymentBody.RESERVED;
    }

    /** A technical cancel cannot undo a captured payment. */
    @Override
    public Policy.OnTimeout defaultOnTimeout(boolean manualCapture) {
        return manualCapture ? Policy.OnTimeout.RETRY_THEN_REVERT : Policy.OnTimeout.WAIT;
    }

    @Override
    public List<Objection> objections(Instruction instruction) {
        return AdyenObjections.to(instruction);
    }

    @Override
    public Request request(CallType type, Instruction instruction) {
        return requests.build(type, instruction);
    }

    @Override
    public String revertReference(String chargeReference, Revert revert) {
        return RevertReference.of(chargeReference, revert).toString();
    }

    @Override
    public Outcome read(CallType type, Instruction instruction, Exchange.Response response) {
        return AdyenResponses.read(type, instruction, response);
    }

    @Override
    public Request probe() {
        return requests.probe();
    }

    @Override
    public @Nullable Request detach(SavedToken token) {
        return requests.detach(token);
    }

    @Override
    public boolean isDetached(Exchange.Response response) {
        return AdyenResponses.isTokenGone(response);
    }

    @Override
    public List<Fact> webhook(HttpHeaders headers, String body) {
        return webhooks.facts(headers, body);
    }

    @Override
    public List<ReportFormat> reportFormats() {
        return formats;
    }

    @Override
    public @Nullable ReportDownloads reportDownloads() {
        return downloads;
    }

    @Override
    public String redact(String body) {
        return WebhookRedaction.redact(body);
    }
}
