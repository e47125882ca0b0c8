package dev.payonce.provider.spi;

import dev.payonce.machine.Kind;
import dev.payonce.money.Money;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A refund, capture or cancellation that Payonce did not ask for, as when someone used the provider's dashboard.
 *
 * @param providerId the provider's id for it, which is the same in all its news
 * @param amount a cancellation may leave it out, and then releases whatever is held
 * @param leavesRest this capture is not the last, if the payment can have several
 * @param reason the provider's word for why it was made
 * @param capturedInAll for a provider that shows captures only as a sum: that sum, with ours. {@code amount} is then all
 *     that was captured outside so far
 * @param chargeProviderId the charge that it belongs to, where a reference can stand for more than one
 * @param mayBeOurs the provider may leave our reference out of such news
 * @param mayBeRelease the provider may show the release of a hold as such a refund
 */
public record OutsideOperation(
        Kind kind,
        String providerId,
        @Nullable Money amount,
        boolean leavesRest,
        @Nullable String reason,
        @Nullable Money capturedInAll,
        @Nullable String chargeProviderId,
        boolean mayBeOurs,
        boolean mayBeRelease) {

    /** The reason of a cancellation that nobody asked for: the hold has lapsed. */
    public static final String EXPIRED = "expired";

    public OutsideOperation {
        if (kind == Kind.CHARGE) {
            throw new IllegalArgumentException("only Payonce makes charges");
        }
    }

    public static OutsideOperation of(Kind kind, String providerId, @Nullable Money amount) {
        return new OutsideOperation(kind, providerId, amount, false, null, null, null, false, false);
    }

    public OutsideOperation leavingRest(boolean leaves) {
        return new OutsideOperation(
                kind, providerId, amount, leaves, reason, capturedInAll, chargeProviderId, mayBeOurs, mayBeRelease);
    }

    public OutsideOperation withReason(@Nullable String text) {
        return new OutsideOperation(
                kind, providerId, amount, leavesRest, text, capturedInAll, chargeProviderId, mayBeOurs, mayBeRelease);
    }

    public OutsideOperation soFarOf(Money sum) {
        return new OutsideOperation(
                kind, providerId, amount, leavesRest, reason, sum, chargeProviderId, mayBeOurs, mayBeRelease);
    }

    public OutsideOperation onCharge(@Nullable String id) {
        return new OutsideOperation(
                kind, providerId, amount, leavesRest, reason, capturedInAll, id, mayBeOurs, mayBeRelease);
    }

    public OutsideOperation possiblyOurs() {
        return new OutsideOperation(
                kind, providerId, amount, leavesRest, reason, capturedInAll, chargeProviderId, true, mayBeRelease);
    }

    public OutsideOperation possiblyRelease() {
        return new OutsideOperation(
                kind, providerId, amount, leavesRest, reason, capturedInAll, chargeProviderId, mayBeOurs, true);
    }

    public boolean isLapse() {
        return kind == Kind.CANCELLATION && EXPIRED.equals(reason);
    }

    /** For a timeline, as in "refund re_1 (5.00 EUR)". */
    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + " " + providerId + (amount == null ? "" : " (" + amount + ")");
    }
}
