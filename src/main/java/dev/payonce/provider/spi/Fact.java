package dev.payonce.provider.spi;

import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.money.Money;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a webhook says.
 *
 * @param id the same whenever the provider delivers this fact again, and different for any other
 * @param otherwise what it means if there is no such operation
 */
public record Fact(
        String id,
        Subject subject,
        Input.News news,
        @Nullable Fact otherwise) {

    public Fact(String id, Subject subject, Input.News news) {
        this(id, subject, news, null);
    }

    /** How a webhook names the operation that it is about. */
    public sealed interface Subject {}

    /**
     * By our reference. With {@code isCharge} the operation must be a charge, and without it must not.
     *
     * @param kind the only kind that is meant, where anyone can type a reference in the provider's dashboard
     */
    public record ByReference(
            String reference, boolean isCharge, @Nullable Kind kind) implements Subject {

        public ByReference(String reference, boolean isCharge) {
            this(reference, isCharge, null);
        }
    }

    /** By the provider's id, for an operation of this kind. */
    public record ByProviderId(String providerId, Kind kind) implements Subject {}

    /** The latest operation of this kind on a charge; with {@code live}, the latest that is open or stands. */
    public record LatestOn(Subject charge, Kind kind, boolean live) implements Subject {}

    /** The one operation of this kind and amount that the provider can have on a charge; none if there are several. */
    public record OnlyOn(Subject charge, Kind kind, Money amount) implements Subject {}

    /** Something that Payonce adds to a charge's payment. */
    public sealed interface OnCharge extends Subject {

        Subject charge();
    }

    /**
     * An operation that was made at the provider. The fact's news is what the
     * charge hears if it can have no such operation, as when its payment has failed.
     *
     * @param status of the operation. Its amount and id are not read
     */
    public record MadeOutside(Subject charge, OutsideOperation operation, ProviderStatus status) implements OnCharge {}

    /**
     * A dispute of a charge. The fact's news is what the charge hears if it is not a payment's that stands.
     *
     * @param chargeProviderId the charge that is disputed, where a reference can stand for more than one
     */
    public record Disputed(
            Subject charge, DisputeReport report, @Nullable String chargeProviderId) implements OnCharge {

        public Disputed(Subject charge, DisputeReport report) {
            this(charge, report, null);
        }
    }
}
