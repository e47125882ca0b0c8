package dev.payonce.provider.adyen;

import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.Policy;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.ProviderAccount;
import dev.payonce.provider.spi.ProviderSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Adyen has no status lookup and only acknowledges a modification, so webhooks settle all but a prompt payment. */
final class AdyenAdapter implements Adapter {

    private static final Capabilities CAPABILITIES = new Capabilities(Duration.ofDays(7), false, false, true, true);
    private static final int MIN_SHOPPER_REFERENCE = 3;
    private static final int MAX_TOKEN = 64;

    private final Requests requests;
    private final Notifications notifications;
    private final ProviderAccount account;

    AdyenAdapter(Account account) {
        this.requests = new Requests(account);
        this.account = new ProviderAccount(account.baseUrl(), account.merchant(), null, null);
        this.notifications = new Notifications(account);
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
    public List<Objection> objections(Instruction order) {
        var objections = new ArrayList<Objection>();
        Instruction.Charge charge = order.charge();
        if (Amounts.toAdyen(order.amount()).isEmpty()) {
            objections.add(new Objection(
                    "amount",
                    "must be a multiple of 100: Adyen takes only whole "
                            + order.amount().code()));
        }
        if (order.kind() != Kind.CHARGE) {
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
        if (charge.paymentMethod().length() > MAX_TOKEN) {
            objections.add(
                    new Objection("payment_method", "must be a storedPaymentMethodId, of at most 64 characters"));
        }
        if (order.returnQuery() != null
                && RedirectResult.in(order.returnQuery()).isEmpty()) {
            objections.add(new Objection(
                    "query", "must hold redirectResult=..., of at most " + RedirectResult.MAX_LENGTH + " characters"));
        }
        return objections;
    }

    @Override
    public Request request(CallType type, Instruction order) {
        return requests.build(type, order);
    }

    @Override
    public Outcome read(CallType type, Instruction order, Exchange.Response response) {
        return Answers.read(type, order, response);
    }

    @Override
    public List<Fact> webhook(HttpHeaders headers, String body) {
        return notifications.verified(body).stream()
                .flatMap(item -> Event.factOf(item).stream())
                .toList();
    }

    @Component
    static class Type implements Adapter.Factory {

        @Override
        public String type() {
            return "adyen";
        }

        @Override
        public Adapter create(ProviderSettings.Named settings) {
            return new AdyenAdapter(Account.of(settings));
        }
    }
}
