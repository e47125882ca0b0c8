package dev.payonce.provider.adyen;

import static java.util.Objects.requireNonNullElse;

import com.adyen.model.notification.Amount;
import com.adyen.model.notification.NotificationRequestItem;
import dev.payonce.machine.Input;
import dev.payonce.machine.Input.News;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.OutsideOperation;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One verified item of a webhook, and the pieces that its meanings are made of. Signed fields decide status and amount. The
 * unsigned ones describe a card, its token or a refusal, and tell a recapture from a replay of the capture that failed.
 *
 * @param amount null if it cannot be read
 */
record Notification(
        String code,
        boolean success,
        String psp,
        String original,
        String reference,
        @Nullable String reason,
        long value,
        @Nullable Money amount,
        @Nullable String variant,
        @Nullable Instant at,
        AdditionalData data) {

    static final ProviderStatus DONE = ProviderStatus.of(State.SUCCEEDED);

    static Notification of(NotificationRequestItem item) {
        Amount named = requireNonNullElse(item.getAmount(), new Amount());
        return new Notification(
                requireNonNullElse(item.getEventCode(), ""),
                item.isSuccess(),
                requireNonNullElse(item.getPspReference(), ""),
                requireNonNullElse(item.getOriginalReference(), ""),
                requireNonNullElse(item.getMerchantReference(), ""),
                item.getReason(),
                requireNonNullElse(named.getValue(), 0L),
                AdyenAmounts.fromAdyen(named.getValue(), named.getCurrency()).orElse(null),
                item.getPaymentMethod(),
                item.getEventDate() == null ? null : item.getEventDate().toInstant(),
                new AdditionalData(item.getAdditionalData()));
    }

    NotificationSubjects about() {
        return new NotificationSubjects(id(), psp, original, reference);
    }

    /** Null unless it is about a revert of ours. */
    @Nullable
    RevertReference revert() {
        return RevertReference.parse(reference).orElse(null);
    }

    /** Adyen gives 0 where it states no amount. */
    @Nullable
    Money statedAmount() {
        return value == 0 ? null : amount;
    }

    /** Signed fields, so that no edit makes a replay look new; but a recapture may differ in nothing else than its reason. */
    String id() {
        String subject = code.equals("RECURRING_CONTRACT") ? original : psp; // its own id is the token
        return code + ":" + subject + ":" + success + ":" + value + (isRetry() ? ":retried" : "");
    }

    /** A modification names its payment in {@code originalReference}; an expiry has only the payment's own id. */
    @Nullable
    String paymentId() {
        return !original.isEmpty() ? original : code.equals("EXPIRE") ? psp : null;
    }

    /** Adyen writes "Transaction Recaptured" or "Transaction Auto-recaptured". */
    boolean isRetry() {
        return success
                && !code.equals("AUTHORISATION")
                && reason != null
                && reason.toLowerCase(Locale.ROOT).contains("recaptured");
    }

    ProviderStatus retriedIfSaid(ProviderStatus status) {
        return isRetry() ? status.asRetried() : status;
    }

    News refused(String id) {
        return new Input.Seen(refusal(id));
    }

    ProviderStatus refusal(String id) {
        return ProviderStatus.of(State.DECLINED, null, id).withCode(RefusalReasons.code(reason, "refused"));
    }

    ProviderStatus failure(State state, @Nullable String id) {
        return ProviderStatus.of(state, statedAmount(), id).withCode(code.toLowerCase(Locale.ROOT));
    }

    /** Refusing the webhook would hold up Adyen's whole queue, so an unreadable amount goes to a person instead. */
    News exact(ProviderStatus reported) {
        return amount == null ? notice("an amount that cannot be read") : new Input.Seen(reported);
    }

    News notice(String what) {
        return new Input.Notice(says(what));
    }

    String says(String what) {
        return "Adyen reports " + what + ": " + code + " " + psp + (amount == null ? "" : ", " + amount) + ".";
    }

    /** On a hold that takes several captures, each leaves the rest. */
    OutsideOperation made(Kind kind) {
        return OutsideOperation.of(kind, psp, statedAmount()).leavingRest(true).onCharge(paymentId());
    }

    Fact outside(OutsideOperation made, ProviderStatus status, News ofCharge) {
        return about().onCharge(charge -> new Fact.MadeOutside(charge, made, status), ofCharge);
    }

    /** Its id can be a token. */
    @Override
    public String toString() {
        return "Notification[" + code + "]";
    }
}
