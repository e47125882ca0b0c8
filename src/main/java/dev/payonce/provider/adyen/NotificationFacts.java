package dev.payonce.provider.adyen;

import static java.util.Objects.requireNonNullElse;

import com.adyen.model.notification.Amount;
import com.adyen.model.notification.NotificationRequestItem;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Card;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Input;
import dev.payonce.machine.Input.News;
import dev.payonce.machine.Kind;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert;
import dev.payonce.machine.RevertName;
import dev.payonce.machine.SavedToken;
import dev.payonce.money.Money;
import dev.payonce.provider.adyen.RevertReference.Method;
import dev.payonce.provider.spi.Fact;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one verified item of a webhook means. Signed fields decide status and amount. The unsigned ones describe
 * a card, its token or a refusal, and tell a recapture from a replay of the capture that failed.
 */
final class NotificationFacts {

    /** The signed fields are joined by colons, unescaped. With none in these, no text can be moved between fields. */
    private static final Pattern PSP_REFERENCE = Pattern.compile("[!-~&&[^:]]{0,255}");

    private static final Pattern DISPUTE = Pattern.compile(
            "(SECOND_)?CHARGEBACK(_REVERSED)?|NOTIFICATION_OF_(CHARGEBACK|FRAUD)"
                    + "|(PREARBITRATION|SCHEME_ARBITRATION|DISPUTE|ISSUER)\\w*|REQUEST_FOR_INFORMATION|INFORMATION_SUPPLIED");

    private final String code;
    private final boolean success;
    private final String psp;
    private final String original;
    private final String reference;
    private final @Nullable RevertReference revert;
    private final @Nullable String reason;
    private final long value;
    private final @Nullable Money amount;
    private final @Nullable String variant;
    private final AdditionalData data;

    private NotificationFacts(NotificationRequestItem item) {
        Amount named = requireNonNullElse(item.getAmount(), new Amount());
        this.code = requireNonNullElse(item.getEventCode(), "");
        this.success = item.isSuccess();
        this.psp = requireNonNullElse(item.getPspReference(), "");
        this.original = requireNonNullElse(item.getOriginalReference(), "");
        this.reference = requireNonNullElse(item.getMerchantReference(), "");
        this.revert = RevertReference.parse(reference).orElse(null);
        this.reason = item.getReason();
        this.value = requireNonNullElse(named.getValue(), 0L);
        this.amount =
                AdyenAmounts.fromAdyen(named.getValue(), named.getCurrency()).orElse(null);
        this.variant = item.getPaymentMethod();
        this.data = new AdditionalData(item.getAdditionalData());
    }

    /** Empty for an item of no use, such as a report. */
    static Optional<Fact> factOf(NotificationRequestItem item) {
        var event = new NotificationFacts(item);
        return PSP_REFERENCE.matcher(event.psp).matches()
                        && PSP_REFERENCE.matcher(event.original).matches()
                ? Optional.ofNullable(event.fact())
                : Optional.empty();
    }

    private @Nullable Fact fact() {
        return switch (code) {
            case "AUTHORISATION" -> byReference(success ? authorised() : declined());
            case "OFFER_CLOSED" -> success ? byReference(abandoned()) : null;
            case "RECURRING_CONTRACT" ->
                success ? onCharge(new Input.MethodDescribed(method(AdditionalData.asToken(psp)))) : null;
            case "TECHNICAL_CANCEL" -> undoing(Method.TECHNICAL_CANCEL);
            case "CANCEL_OR_REFUND" -> undoing(Method.REVERSAL);
            case "CANCELLATION" -> cancellation();
            case "CAPTURE" -> capture();
            case "CAPTURE_FAILED" -> success ? captureFailed() : onCharge(notice("a doubtful capture"));
            case "REFUND" -> refund();
            case "REFUND_FAILED", "REFUNDED_REVERSED" ->
                success ? refundFailed() : onCharge(notice("a doubtful refund"));
            case "EXPIRE" -> amount != null && value == 0 ? null : expiry(); // a verification held nothing
            case "AUTHORISATION_ADJUSTMENT", "MANUAL_REVIEW_REJECT", "REFUND_WITH_DATA", "VOID_PENDING_REFUND" ->
                success ? onCharge(notice("a change made outside Payonce")) : null;
            default -> DISPUTE.matcher(code).matches() ? onCharge(notice("a dispute")) : null;
        };
    }

    private News authorised() {
        return exact(ProviderStatus.of(State.SUCCEEDED, amount, psp).withMethod(method(data.token())));
    }

    private News declined() {
        return new Input.Seen(refusal(psp)
                .withDecline(RefusalReasons.decline(reason, "refused", data))
                .withMethod(method(null)));
    }

    private News abandoned() {
        return new Input.Seen(failure(State.DECLINED, psp).withDecline(Decline.of(Decline.Category.AUTHENTICATION)));
    }

    /**
     * The shopper's reference beside a token is unsigned, so it is not read. The token counts for the request's customer,
     * or else for the charge's reference. Adyen charges it only there, so an edited one cannot reach another shopper's card.
     */
    private MethodDetails method(@Nullable String token) {
        Card card = data.card(variant, reason);
        if (token == null) {
            return new MethodDetails(card, null, null, null);
        }
        var saved = new SavedToken(token, null, MethodTypes.ofTokenByVariant(variant), data.networkTransactionId());
        return new MethodDetails(card, saved, reference, null);
    }

    /** The end of a revert. One that was not ours has undone the payment all the same, unless a capture survives it. */
    private Fact undoing(Method method) {
        if (success) {
            ProviderStatus reverted = ProviderStatus.of(State.REVERTED, value == 0 ? null : amount, paymentId());
            Fact undone = onCharge(whole(retriedIfSaid(reverted).by(revertName())));
            return revert == null ? onLiveCapture(notice("the end of a hold that has a capture"), undone) : undone;
        }
        return onCharge((revert == null ? method : revert.method()).failure(revertName()));
    }

    private RevertName revertName() {
        return new RevertName(revert == null ? null : revert.round(), psp);
    }

    /** Its amount is not compared: after a capture, Adyen does not say whether that is the hold or the rest of it. */
    private Fact cancellation() {
        Fact ofCharge = undoing(Method.CANCEL);
        News own = success ? new Input.Seen(ProviderStatus.of(State.SUCCEEDED, null, psp)) : refused(psp);
        return revert != null ? ofCharge : onOwn(Kind.CANCELLATION, own, ofCharge);
    }

    /** If it is no capture of ours, it is the automatic one or was made in the dashboard. */
    private Fact capture() {
        if (!success) {
            return onOwn(Kind.CAPTURE, refused(psp), onCharge(notice("a rejected capture")));
        }
        News taken = exact(retriedIfSaid(ProviderStatus.of(State.SUCCEEDED, amount, paymentId()))
                .asCaptured());
        Fact outside = onCharge(taken);
        // A recapture may have an id of its own and the payment's reference.
        return onOwn(Kind.CAPTURE, done(psp), isRetry() ? onUnnamedCapture(done(psp), outside) : outside);
    }

    /** Adyen usually captures it again by itself. Where the payment has no capture of ours, the automatic one failed. */
    private Fact captureFailed() {
        News failed = failed(State.RETRYING, psp);
        return onOwn(Kind.CAPTURE, failed, onUnnamedCapture(failed, onCharge(failed(State.RETRYING, paymentId()))));
    }

    private Fact refund() {
        if (revert != null) {
            return undoing(Method.REVERSAL);
        }
        return success
                ? onOwn(Kind.REFUND, done(psp), onCharge(notice("a refund made outside Payonce")))
                : onOwn(Kind.REFUND, refused(psp), null);
    }

    /** Adyen may try a failed refund again, but not one whose money has come back. */
    private Fact refundFailed() {
        if (revert != null) {
            return onCharge(new Input.RevertFailed(CallType.REVERSE, Revert.Fate.FAILED_LATER, revertName()));
        }
        News failed = failed(code.equals("REFUND_FAILED") ? State.RETRYING : State.DECLINED, psp);
        return onOwn(Kind.REFUND, failed, onCharge(notice("a refund that did not reach the customer")));
    }

    /** After a capture only the rest lapses, and the item does not say how much that is. */
    private Fact expiry() {
        return onLiveCapture(
                notice("that the uncaptured amount has lapsed"), onCharge(whole(State.REVERTED, paymentId())));
    }

    private News done(String id) {
        return exact(retriedIfSaid(ProviderStatus.of(State.SUCCEEDED, amount, id)));
    }

    /** Adyen writes "Transaction Recaptured" or "Transaction Auto-recaptured". */
    private boolean isRetry() {
        return success
                && !code.equals("AUTHORISATION")
                && reason != null
                && reason.toLowerCase(Locale.ROOT).contains("recaptured");
    }

    private ProviderStatus retriedIfSaid(ProviderStatus status) {
        return isRetry() ? status.asRetried() : status;
    }

    private News refused(String id) {
        return new Input.Seen(refusal(id));
    }

    private ProviderStatus refusal(String id) {
        return ProviderStatus.of(State.DECLINED, null, id).withCode(RefusalReasons.code(reason, "refused"));
    }

    /** An event whose name is the failure, and whose {@code success} is therefore true. */
    private News failed(State state, @Nullable String id) {
        return new Input.Seen(failure(state, id));
    }

    private ProviderStatus failure(State state, @Nullable String id) {
        return ProviderStatus.of(state, value == 0 ? null : amount, id).withCode(code.toLowerCase(Locale.ROOT));
    }

    /** A cancel is always of the whole payment, so it need not name an amount. */
    private News whole(State state, @Nullable String id) {
        return whole(ProviderStatus.of(state, value == 0 ? null : amount, id));
    }

    private News whole(ProviderStatus status) {
        return value == 0 ? new Input.Seen(status) : exact(status);
    }

    /** Refusing the webhook would hold up Adyen's whole queue, so an unreadable amount goes to a person instead. */
    private News exact(ProviderStatus reported) {
        return amount == null ? notice("an amount that cannot be read") : new Input.Seen(reported);
    }

    private News notice(String what) {
        return new Input.Notice(
                "Adyen reports " + what + ": " + code + " " + psp + (amount == null ? "" : ", " + amount) + ".");
    }

    /** A modification names its payment in {@code originalReference}; an expiry has only the payment's own id. */
    private @Nullable String paymentId() {
        return !original.isEmpty() ? original : code.equals("EXPIRE") ? psp : null;
    }

    private Fact byReference(News news) {
        return new Fact(id(), new Fact.ByReference(revert == null ? reference : revert.charge(), true), news);
    }

    /** What is done in the dashboard can carry any reference, so Adyen's id comes first. */
    private Fact onCharge(News news) {
        return new Fact(id(), chargeById(), news, byReference(news));
    }

    /** For an event that names none of our captures. If its amount does not tell which it is, a person must find out. */
    private Fact onUnnamedCapture(News news, Fact otherwise) {
        var anyCapture = new Fact.LatestOn(chargeById(), Kind.CAPTURE, false);
        var unclear = new Fact(
                id(), anyCapture, notice("news of one of this payment's captures, but not of which"), otherwise);
        return amount == null
                ? unclear
                : new Fact(id(), new Fact.OnlyOn(chargeById(), Kind.CAPTURE, amount), news, unclear);
    }

    private Fact onLiveCapture(News news, Fact otherwise) {
        return new Fact(id(), new Fact.LatestOn(chargeById(), Kind.CAPTURE, true), news, otherwise);
    }

    /** The reference finds an operation whose receipt is still on its way; the id, one under the payment's reference. */
    private Fact onOwn(Kind kind, News news, @Nullable Fact otherwise) {
        var byId = new Fact(id(), new Fact.ByProviderId(psp, kind), news, otherwise);
        return new Fact(id(), new Fact.ByReference(reference, false), news, byId);
    }

    private Fact.Subject chargeById() {
        return new Fact.ByProviderId(original.isEmpty() ? psp : original, Kind.CHARGE);
    }

    /** Signed fields, so that no edit makes a replay look new; but a recapture may differ in nothing else than its reason. */
    private String id() {
        String subject = code.equals("RECURRING_CONTRACT") ? original : psp; // its own id is the token
        return code + ":" + subject + ":" + success + ":" + value + (isRetry() ? ":retried" : "");
    }
}
