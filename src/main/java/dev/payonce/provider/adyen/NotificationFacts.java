package dev.payonce.provider.adyen;

import com.adyen.model.notification.NotificationRequestItem;
import dev.payonce.machine.Card;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Input;
import dev.payonce.machine.Input.News;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.adyen.RevertReference.Method;
import dev.payonce.provider.spi.DisputeReport;
import dev.payonce.provider.spi.Fact;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one verified item of a webhook means. Authorisations and disputes are read here. */
record NotificationFacts(Notification item) {

    /** The signed fields are joined by colons, unescaped. With none in these, no text can be moved between fields. */
    private static final Pattern PSP_REFERENCE = Pattern.compile("[!-~&&[^:]]{0,255}");

    /** Of a dispute, but not among the stages that we know. */
    private static final Pattern OTHER_DISPUTE =
            Pattern.compile("(PREARBITRATION|SCHEME_ARBITRATION|DISPUTE|ISSUER)\\w*");

    /** Empty for an item of no use, such as a report. */
    static Optional<Fact> factOf(NotificationRequestItem verified) {
        var item = Notification.of(verified);
        return PSP_REFERENCE.matcher(item.psp()).matches()
                        && PSP_REFERENCE.matcher(item.original()).matches()
                ? Optional.ofNullable(new NotificationFacts(item).fact())
                : Optional.empty();
    }

    private @Nullable Fact fact() {
        var undone = new UndoingFacts(item);
        var moved = new MovementFacts(item);
        return switch (item.code()) {
            case "AUTHORISATION" -> item.about().byReference(item.success() ? authorised() : declined());
            case "OFFER_CLOSED" -> item.success() ? item.about().byReference(abandoned()) : null;
            case "RECURRING_CONTRACT" ->
                item.success()
                        ? item.about().onCharge(new Input.MethodDescribed(method(AdditionalData.asToken(item.psp()))))
                        : null;
            case "TECHNICAL_CANCEL" -> undone.undoing(Method.TECHNICAL_CANCEL);
            case "CANCEL_OR_REFUND" -> undone.undoing(Method.REVERSAL);
            case "CANCELLATION" -> undone.cancellation();
            case "CAPTURE" -> moved.capture();
            case "CAPTURE_FAILED" ->
                item.success() ? moved.captureFailed() : item.about().onCharge(item.notice("a doubtful capture"));
            case "REFUND" -> moved.refund();
            case "REFUND_FAILED", "REFUNDED_REVERSED" ->
                item.success() ? moved.refundFailed() : item.about().onCharge(item.notice("a doubtful refund"));
            case "EXPIRE" ->
                item.amount() != null && item.value() == 0 ? null : undone.expiry(); // a verification held nothing
            case "AUTHORISATION_ADJUSTMENT", "MANUAL_REVIEW_REJECT", "REFUND_WITH_DATA", "VOID_PENDING_REFUND" ->
                item.success() ? item.about().onCharge(item.notice("a change made outside Payonce")) : null;
            // Adyen books it again if the money comes after all, and sends no event for that.
            case "SETTLED_REVERSED" -> item.about().onCharge(item.notice("that it has taken back a settlement"));
            case "NOTIFICATION_OF_FRAUD" -> item.about().onCharge(item.notice("a warning of fraud"));
            case "ISSUER_COMMENTS" ->
                item.about().onCharge(new Input.Remark(item.says("the issuer's comments on a dispute")));
            default -> dispute();
        };
    }

    private News authorised() {
        return item.exact(ProviderStatus.of(State.SUCCEEDED, item.amount(), item.psp())
                .withMethod(method(item.data().token())));
    }

    private News declined() {
        return new Input.Seen(item.refusal(item.psp())
                .withDecline(RefusalReasons.decline(item.reason(), "refused", item.data()))
                .withMethod(method(null)));
    }

    private News abandoned() {
        return new Input.Seen(
                item.failure(State.DECLINED, item.psp()).withDecline(Decline.of(Decline.Category.AUTHENTICATION)));
    }

    /**
     * The shopper's reference beside a token is unsigned, so it is not read. The token counts for the request's customer,
     * or else for the charge's reference. Adyen charges it only there, so an edited one cannot reach another shopper's card.
     */
    private MethodDetails method(@Nullable String token) {
        Card card = item.data().card(item.variant(), item.reason());
        if (token == null) {
            return new MethodDetails(card, null, null, null);
        }
        var saved = new SavedToken(
                token,
                null,
                MethodTypes.ofTokenByVariant(item.variant()),
                item.data().networkTransactionId());
        return new MethodDetails(card, saved, item.reference(), null);
    }

    /** Without one of the webhook's settings, some stages have no {@code originalReference}, and may have the payment's id. */
    private @Nullable Fact dispute() {
        DisputeStage stage = DisputeStage.of(item.code()).orElse(null);
        if (stage == null || !item.success() || item.amount() == null || !DisputeReport.isAmount(item.amount())) {
            return stage != null || OTHER_DISPUTE.matcher(item.code()).matches()
                    ? item.about().onCharge(item.notice("a dispute"))
                    : null;
        }
        DisputeReport report = stage.report(item.psp(), item.amount(), item.data())
                .withReason(item.reason() == null || item.reason().isBlank() ? null : item.reason())
                .madeAt(item.at());
        DisputeReport told = item.original().isEmpty() ? report.unnamed() : report;
        String disputed = told.isUnnamed() ? item.psp() : item.original();
        return item.about().onCharge(charge -> new Fact.Disputed(charge, told, disputed), item.notice("a dispute"));
    }
}
