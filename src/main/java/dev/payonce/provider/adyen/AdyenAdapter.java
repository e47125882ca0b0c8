package dev.payonce.provider.adyen;

import static java.util.Objects.requireNonNull;

import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.Policy;
import dev.payonce.machine.Revert;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Adapter.Objection;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.ProviderAccount;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.http.HttpHeaders;

/** Adyen has no status lookup and only acknowledges a modification, so webhooks settle all but a prompt payment. */
final class AdyenAdapter implements Adapter {

    private static final Capabilities CAPABILITIES = new Capabilities(Duration.ofDays(7), false, false, true, true);
    private static final int MIN_SHOPPER_REFERENCE = 3;

    // The maxLength of each member in Adyen's schema.
    private static final int MAX_TOKEN = 64;
    private static final int MAX_RETURN_URL = 1024;
    private static final int MAX_ORIGIN = 80;

    private final AdyenRequests requests;
    private final AdyenWebhooks webhooks;
    private final ProviderAccount account;

    AdyenAdapter(AdyenAccount account) {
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

    /** A technical cancel cannot undo a captured payment. */
    @Override
    public Policy.OnTimeout defaultOnTimeout(boolean manualCapture) {
        return manualCapture ? Policy.OnTimeout.RETRY_THEN_REVERT : Policy.OnTimeout.WAIT;
    }

    @Override
    public List<Objection> objections(Instruction instruction) {
        var objections = new ArrayList<Objection>();
        Instruction.Charge charge = instruction.charge();
        if (AdyenAmounts.toAdyen(instruction.amount()).isEmpty()) {
            objections.add(new Objection(
                    "amount",
                    "must be a multiple of 100: Adyen takes only whole "
                            + instruction.amount().code()));
        }
        if (instruction.kind() != Kind.CHARGE) {
            if (charge.providerId() == null) {
                objections.add(new Objection("provider_id", "is unknown, and Adyen finds a payment only by that"));
            }
            return objections;
        }
        String customer = charge.customer();
        if (customer == null || customer.length() < MIN_SHOPPER_REFERENCE) {
            objections.add(new Objection(
                    "customer",
                    "must be the shopperReference that the card is stored under, of at least 3 characters"));
        }
        if (requireNonNull(charge.paymentMethod()).length() > MAX_TOKEN) {
            objections.add(
                    new Objection("payment_method", "must be a storedPaymentMethodId, of at most 64 characters"));
        }
        if (charge.returnUrl() != null && charge.returnUrl().length() > MAX_RETURN_URL) {
            objections.add(new Objection("return_url", "must have at most " + MAX_RETURN_URL + " characters at Adyen"));
        }
        String origin = charge.browser() == null ? null : charge.browser().origin();
        if (origin != null && origin.length() > MAX_ORIGIN) {
            objections.add(new Objection("browser.origin", "must have at most " + MAX_ORIGIN + " characters at Adyen"));
        }
        if (instruction.returnQuery() != null
                && RedirectResult.in(instruction.returnQuery()).isEmpty()) {
            objections.add(new Objection(
                    "query", "must hold redirectResult=..., of at most " + RedirectResult.MAX_LENGTH + " characters"));
        }
        return objections;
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
    public List<Fact> webhook(HttpHeaders headers, String body) {
        return webhooks.verified(body).stream()
                .flatMap(item -> NotificationFacts.factOf(item).stream())
                .toList();
    }
}
