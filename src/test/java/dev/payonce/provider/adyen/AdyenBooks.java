package dev.payonce.provider.adyen;

import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.testing.Api;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import tools.jackson.databind.node.ObjectNode;

/** What Adyen holds for one card or bank account, and the webhooks that it has queued. References are not unique here. */
final class AdyenBooks {

    final List<Payment> payments = new ArrayList<>();
    final List<ObjectNode> items = new ArrayList<>();

    /** Adyen does not say what a technical cancel of an unknown reference reports. Neither way stops a later payment. */
    boolean cancelsNothingSuccessfully;

    /** The account has multiple partial captures, so no capture releases the rest of a hold. */
    private final boolean keepsRest;

    /** Each way is turned on by itself in the Customer Area. */
    Set<TokenNews> tokenNews = EnumSet.of(TokenNews.ADDITIONAL_DATA);

    /** What the issuer answers from now on, if not what the card's name says. */
    Refusal refusal;

    /** How Adyen tells of a token that it has made. */
    enum TokenNews {
        ADDITIONAL_DATA,
        RECURRING_CONTRACT,
        TOKEN_WEBHOOK
    }

    record Refusal(String reason, Map<String, String> additionalData) {}

    record Modification(String psp, String reference, long value) {}

    AdyenBooks(boolean keepsRest) {
        this.keepsRest = keepsRest;
    }

    static String newPsp() {
        return UUID.randomUUID().toString().replace("-", "").substring(0, 16).toUpperCase(Locale.ROOT);
    }

    Payment open(String reference, long value, String currency, boolean manual) {
        var payment = new Payment(reference, value, currency, manual);
        payments.add(payment);
        return payment;
    }

    Books totals() {
        return new Books(
                payments.stream().mapToLong(payment -> payment.held).sum(),
                payments.stream().mapToLong(payment -> payment.taken).sum(),
                payments.stream().mapToLong(Payment::refunded).sum());
    }

    /** Its webhook carries the payment's reference, as in Adyen's example. */
    void technicalCancel(String psp, String paymentReference) {
        for (Payment payment : payments) {
            if (payment.reference.equals(paymentReference) && payment.held + payment.taken > 0) {
                payment.cancel("TECHNICAL_CANCEL", new Modification(psp, paymentReference, payment.value));
                return;
            }
        }
        items.add(NotificationItems.of("TECHNICAL_CANCEL", cancelsNothingSuccessfully, psp, null, paymentReference)
                .without("amount"));
    }

    final class Payment {

        final String psp = newPsp();
        final String redirectResult = "Ab02b4c0!" + newPsp() + "+/x==";
        final String reference;
        final long value;
        final String currency;
        final boolean manual;
        boolean decided;
        boolean passedChallenge;
        String type = "scheme";
        final List<Modification> captures = new ArrayList<>();

        /** What its answer and its authorisation's webhook both carry. */
        final ObjectNode additionalData = Api.JSON.createObjectNode();

        /** Set if the request asked to save the method, which happens once it is authorised. */
        StoredMethod toStore;

        private final List<Modification> refunds = new ArrayList<>();
        private final List<Modification> failedRefunds = new ArrayList<>();
        private Modification capture;
        private long held;
        private long taken;

        private Payment(String reference, long value, String currency, boolean manual) {
            this.reference = reference;
            this.value = value;
            this.currency = currency;
            this.manual = manual;
        }

        /** An automatic capture sends no webhook. */
        void authorise() {
            decided = true;
            held = manual ? value : 0;
            taken = manual ? 0 : value;
            capture = new Modification(newPsp(), reference, value);
            if (toStore != null) {
                toStore.active = true;
                if (!type.equals("ideal") && tokenNews.contains(TokenNews.ADDITIONAL_DATA)) {
                    additionalData
                            .put("tokenization.storedPaymentMethodId", toStore.id)
                            .put("tokenization.shopperReference", toStore.shopper);
                }
            }
            items.add(authorisation(true));
            if (toStore != null) {
                tellOfToken();
            }
        }

        void refuse(String reason) {
            decided = true;
            items.add(authorisation(false).put("reason", reason));
        }

        /** The customer never came back. */
        void closeOffer() {
            decided = true;
            items.add(NotificationItems.worth(
                    NotificationItems.of("OFFER_CLOSED", true, psp, null, reference), value, currency));
        }

        void capture(Modification asked) {
            if (tell("CAPTURE", asked.value <= held, asked)) {
                capture = asked;
                captures.add(asked);
                taken += asked.value;
                held = keepsRest ? held - asked.value : 0;
            }
        }

        void cancel(String code, Modification asked) {
            if (tell(code, held > 0, asked)) {
                held = 0;
            }
        }

        void refund(String code, Modification asked) {
            if (tell(code, asked.value <= taken - refunded(), asked)) {
                refunds.add(asked);
            }
        }

        void reverse(Modification asked) {
            if (held > 0) {
                cancel("CANCEL_OR_REFUND", asked);
            } else {
                refund("CANCEL_OR_REFUND", asked);
            }
        }

        /** An account can be set to send a webhook for an automatic capture too. */
        void announceCapture() {
            tell("CAPTURE", true, capture);
        }

        void failCapture() {
            failCapture(capture);
        }

        void failCapture(Modification which) {
            capture = which;
            taken -= which.value;
            tell("CAPTURE_FAILED", true, which);
        }

        void failRefunds(String code) {
            refunds.forEach(refund -> tell(code, true, refund));
            failedRefunds.addAll(refunds);
            refunds.clear();
        }

        /** Adyen's docs do not say whether a recapture keeps the failed capture's id, so tests try both. */
        void recapture(boolean underNewId) {
            capture = underNewId ? outside(capture.value) : capture;
            taken += capture.value;
            tell("CAPTURE", true, capture);
            items.get(items.size() - 1).put("reason", "Transaction Recaptured");
        }

        /** The shape of this event is not documented. This is the hardest one: just like the first. */
        void retryRefunds() {
            failedRefunds.forEach(refund -> refund("REFUND", refund));
            failedRefunds.clear();
        }

        void expire() {
            held = 0;
            items.add(NotificationItems.worth(
                    NotificationItems.of("EXPIRE", true, psp, null, reference), value, currency));
        }

        /** As the dashboard or a bank would make it: under the payment's reference. */
        Modification outside(long amount) {
            return new Modification(newPsp(), reference, amount);
        }

        boolean tell(String code, boolean success, Modification what) {
            items.add(NotificationItems.worth(
                            NotificationItems.of(code, success, what.psp, psp, what.reference), what.value, currency)
                    .put("reason", success ? "" : "Insufficient balance on payment"));
            return success;
        }

        @Override
        public String toString() {
            return "%s for %s, of %d: %d held, %d taken, captures %s, refunds %s, failed refunds %s"
                    .formatted(psp, reference, value, held, taken, captures, refunds, failedRefunds);
        }

        private ObjectNode authorisation(boolean success) {
            return NotificationItems.worth(
                            NotificationItems.of("AUTHORISATION", success, psp, null, reference), value, currency)
                    .put("paymentMethod", variant())
                    .set("additionalData", additionalData.deepCopy());
        }

        private void tellOfToken() {
            if (tokenNews.contains(TokenNews.RECURRING_CONTRACT)) {
                items.add(NotificationItems.worth(
                                NotificationItems.of("RECURRING_CONTRACT", true, toStore.id, psp, reference),
                                value,
                                currency)
                        .put("paymentMethod", variant()));
            }
            if (tokenNews.contains(TokenNews.TOKEN_WEBHOOK)) {
                items.add(NotificationItems.tokenEvent(
                        "created",
                        psp,
                        toStore.id,
                        toStore.shopper,
                        type.equals("scheme") ? "visastandarddebit" : type));
            }
        }

        private String variant() {
            return switch (type) {
                case "scheme" -> "visa";
                case "applepay" -> "visa_applepay";
                default -> type;
            };
        }

        private long refunded() {
            return refunds.stream().mapToLong(Modification::value).sum();
        }
    }
}
