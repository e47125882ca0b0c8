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
import dev.payonce.provider.spi.DisputeReport;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.OutsideOperation;
import java.time.Instant;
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

    /** Of a dispute, but not among the stages that we know. */
    private static final Pattern OTHER_DISPUTE =
            Pattern.compile("(PREARBITRATION|SCHEME_ARBITRATION|DISPUTE|ISSUER)\\w*");

    private static final ProviderStatus DONE = ProviderStatus.of(State.SUCCEEDED);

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
    private final @Nullable Instant at;
    private final AdditionalData data;
    private final NotificationSubjects about;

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
        this.at = item.getEventDate() == null ? null : item.getEventDate().toInstant();
        this.data = new AdditionalData(item.getAdditionalData());
        this.about = new NotificationSubjects(id(), psp, original, reference);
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
            case "AUTHORISATION" -> about.byReference(success ? authorised() : declined());
            case "OFFER_CLOSED" -> success ? about.byReference(abandoned()) : null;
            case "RECURRING_CONTRACT" ->
                success ? about.onCharge(new Input.MethodDescribed(method(AdditionalData.asToken(psp)))) : null;
            case "TECHNICAL_CANCEL" -> undoing(Method.TECHNICAL_CANCEL);
            case "CANCEL_OR_REFUND" -> undoing(Method.REVERSAL);
            case "CANCELLATION" -> cancellation();
            case "CAPTURE" -> capture();
            case "CAPTURE_FAILED" -> success ? captureFailed() : about.onCharge(notice("a doubtful capture"));
            case "REFUND" -> refund();
            case "REFUND_FAILED", "REFUNDED_REVERSED" ->
                success ? refundFailed() : about.onCharge(notice("a doubtful refund"));
            case "EXPIRE" -> amount != null && value == 0 ? null : expiry(); // a verification held nothing
            case "AUTHORISATION_ADJUSTMENT", "MANUAL_REVIEW_REJECT", "REFUND_WITH_DATA", "VOID_PENDING_REFUND" ->
                success ? about.onCharge(notice("a change made outside Payonce")) : null;
            case "NOTIFICATION_OF_FRAUD" -> about.onCharge(notice("a warning of fraud"));
            case "ISSUER_COMMENTS" -> about.onCharge(new Input.Remark(says("the issuer's comments on a dispute")));
            default -> dispute();
        };
    }

    /** Without one of the webhook's settings, some stages have no {@code originalReference}, and may have the payment's id. */
    private @Nullable Fact dispute() {
        DisputeStage stage = DisputeStage.of(code).orElse(null);
        if (stage == null || !success || amount == null || !DisputeReport.isAmount(amount)) {
            return stage != null || OTHER_DISPUTE.matcher(code).matches() ? about.onCharge(notice("a dispute")) : null;
        }
        DisputeReport report = stage.report(psp, amount, data)
                .withReason(reason == null || reason.isBlank() ? null : reason)
                .madeAt(at);
        DisputeReport told = original.isEmpty() ? report.unnamed() : report;
        return about.onCharge(charge -> new Fact.Disputed(charge, told), notice("a dispute"));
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

    /** The end of a revert, or of someone else's request of the same sort. */
    private Fact undoing(Method method) {
        if (success) {
            ProviderStatus reverted = ProviderStatus.of(State.REVERTED, value == 0 ? null : amount, paymentId());
            News undone = whole(retriedIfSaid(reverted).by(revertName()));
            return revert == null ? undoneOutside(undone) : about.onCharge(undone);
        }
        return about.onCharge((revert == null ? method : revert.method()).failure(revertName()));
    }

    /**
     * A reversal says how it undid the payment, but unsigned. So its id is first sought as the other kind, and no edit of a
     * replay counts it twice. Whether a reversal or technical cancel leaves a capture standing, only a person can find out.
     */
    private Fact undoneOutside(News undone) {
        OutsideOperation cancellation = made(Kind.CANCELLATION);
        if (code.equals("CANCELLATION")) {
            return outside(cancellation, DONE, undone);
        }
        String action = code.equals("TECHNICAL_CANCEL") ? "cancel" : data.modificationAction();
        if (action.equals("refund")) {
            return unlessKnownAs(Kind.CANCELLATION, outside(made(Kind.REFUND).possiblyOurs(), DONE, undone));
        }
        return unlessKnownAs(
                Kind.REFUND,
                about.onLiveCapture(
                        notice("the end of a hold that has a capture"),
                        action.equals("cancel")
                                ? outside(cancellation.possiblyOurs(), DONE, undone)
                                : about.onCharge(undone)));
    }

    private Fact unlessKnownAs(Kind kind, Fact otherwise) {
        return new Fact(id(), new Fact.ByProviderId(psp, kind), new Input.Remark(says("it again")), otherwise);
    }

    private RevertName revertName() {
        return new RevertName(revert == null ? null : revert.round(), psp);
    }

    /** Its amount is not compared: after a capture, Adyen does not say whether that is the hold or the rest of it. */
    private Fact cancellation() {
        Fact ofCharge = undoing(Method.CANCEL);
        News own = success ? new Input.Seen(ProviderStatus.of(State.SUCCEEDED, null, psp)) : refused(psp);
        return revert != null ? ofCharge : about.onOwn(Kind.CANCELLATION, own, ofCharge);
    }

    /** If it is no capture of ours, it is the automatic one or was made in the dashboard. */
    private Fact capture() {
        if (!success) {
            return about.onOwn(
                    Kind.CAPTURE,
                    refused(psp),
                    outside(made(Kind.CAPTURE), refusal(psp), notice("a rejected capture")));
        }
        News taken = exact(retriedIfSaid(ProviderStatus.of(State.SUCCEEDED, amount, paymentId()))
                .asCaptured());
        OutsideOperation capture = made(Kind.CAPTURE);
        Fact outside = outside(isRetry() ? capture.possiblyOurs() : capture, retriedIfSaid(DONE), taken);
        // A recapture may have an id of its own and the payment's reference.
        return about.onOwn(Kind.CAPTURE, done(psp), isRetry() ? onUnnamedCapture(done(psp), outside) : outside);
    }

    /** Adyen usually captures it again by itself. A payment that is not a hold has only the automatic one. */
    private Fact captureFailed() {
        News failed = failed(State.RETRYING, psp);
        News ofCharge = failed(State.RETRYING, paymentId());
        Fact outside = outside(made(Kind.CAPTURE).possiblyOurs(), failure(State.RETRYING, psp), ofCharge);
        return about.onOwn(Kind.CAPTURE, failed, onUnnamedCapture(failed, outside));
    }

    private Fact refund() {
        if (revert != null) {
            return undoing(Method.REVERSAL);
        }
        return success
                ? about.onOwn(
                        Kind.REFUND,
                        done(psp),
                        outside(made(Kind.REFUND), retriedIfSaid(DONE), notice("a refund made outside Payonce")))
                : about.onOwn(Kind.REFUND, refused(psp), null);
    }

    /** Adyen may try a failed refund again, but not one whose money has come back. */
    private Fact refundFailed() {
        if (revert != null) {
            return about.onCharge(new Input.RevertFailed(CallType.REVERSE, Revert.Fate.FAILED_LATER, revertName()));
        }
        ProviderStatus failed = failure(code.equals("REFUND_FAILED") ? State.RETRYING : State.DECLINED, psp);
        Fact outside =
                outside(made(Kind.REFUND).possiblyOurs(), failed, notice("a refund that did not reach the customer"));
        return about.onOwn(Kind.REFUND, new Input.Seen(failed), outside);
    }

    private Fact expiry() {
        return outside(
                made(Kind.CANCELLATION).withReason(OutsideOperation.EXPIRED), DONE, whole(State.REVERTED, paymentId()));
    }

    /** On a hold that takes several captures, each leaves the rest. */
    private OutsideOperation made(Kind kind) {
        return OutsideOperation.of(kind, psp, value == 0 ? null : amount)
                .leavingRest(true)
                .onCharge(paymentId());
    }

    private Fact outside(OutsideOperation made, ProviderStatus status, News ofCharge) {
        return about.onCharge(charge -> new Fact.MadeOutside(charge, made, status), ofCharge);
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
        return new Input.Notice(says(what));
    }

    private String says(String what) {
        return "Adyen reports " + what + ": " + code + " " + psp + (amount == null ? "" : ", " + amount) + ".";
    }

    /** A modification names its payment in {@code originalReference}; an expiry has only the payment's own id. */
    private @Nullable String paymentId() {
        return !original.isEmpty() ? original : code.equals("EXPIRE") ? psp : null;
    }

    /** For an event that names none of our captures. If its amount does not tell which it is, a person must find out. */
    private Fact onUnnamedCapture(News news, Fact otherwise) {
        var anyCapture = new Fact.LatestOn(about.chargeById(), Kind.CAPTURE, false);
        var unclear = new Fact(
                id(), anyCapture, notice("news of one of this payment's captures, but not of which"), otherwise);
        return amount == null
                ? unclear
                : new Fact(id(), new Fact.OnlyOn(about.chargeById(), Kind.CAPTURE, amount), news, unclear);
    }

    /** Signed fields, so that no edit makes a replay look new; but a recapture may differ in nothing else than its reason. */
    private String id() {
        String subject = code.equals("RECURRING_CONTRACT") ? original : psp; // its own id is the token
        return code + ":" + subject + ":" + success + ":" + value + (isRetry() ? ":retried" : "");
    }
}
