package dev.payonce.resource;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.Contradiction;
import dev.payonce.machine.Failure;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Status;
import dev.payonce.machine.Terms;
import dev.payonce.operation.Operation;
import dev.payonce.operation.PaymentRequest;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An operation as clients see it, in answers and in events. */
public sealed interface Resource {

    static Resource of(Operation stored) {
        return stored.id().kind() == Kind.CHARGE ? Payment.of(stored) : FollowUp.of(stored);
    }

    /** A payment: the request with its defaults filled in, and where it stands. */
    record Payment(
            String id,
            Status status,
            long amount,
            String currency,
            String paymentMethod,
            @Nullable String customer,
            @Nullable String orderId,
            @Nullable String description,
            Map<String, String> metadata,

            @Schema(description = "The provider that holds it now")
            String provider,

            @Nullable String providerId,
            List<PaymentRequest.Fallback> fallbacks,

            @Schema(description = "As requested: `automatic` or `manual`")
            String capture,

            boolean customerPresent,
            @Nullable String returnUrl,
            boolean allowDuplicateOrder,
            @Nullable FailureDetail failure,
            @Nullable ContradictionDetail contradiction,
            @Nullable NextAction nextAction,
            long amountCapturable,
            long amountCaptured,
            long amountRefunded,

            @Schema(description = "Grows with every change, at times by a large step")
            long version,

            long expiresIn,
            Instant createdAt,
            Instant updatedAt,
            Instant expiresAt)
            implements Resource {

        public static Payment of(Operation stored) {
            PaymentRequest request = stored.origin().request();
            OperationState state = stored.state();
            Terms terms = state.terms();
            String redirectUrl = state.redirectUrl();
            return new Payment(
                    stored.id().toString(),
                    state.status(),
                    request.amount(),
                    request.currency(),
                    request.paymentMethod(),
                    request.customer(),
                    request.orderId(),
                    request.description(),
                    requireNonNullElse(request.metadata(), Map.of()),
                    state.provider(),
                    state.providerId(),
                    requireNonNullElse(request.fallbacks(), List.of()),
                    requireNonNullElse(request.capture(), "automatic"),
                    requireNonNullElse(request.customerPresent(), true),
                    request.returnUrl(),
                    request.sharesOrder(),
                    FailureDetail.of(state.failure()),
                    ContradictionDetail.of(state.contradiction()),
                    redirectUrl == null ? null : new NextAction("redirect", redirectUrl),
                    stored.capturable(),
                    stored.captured(),
                    stored.totals().refunded(),
                    stored.version(),
                    Duration.between(terms.createdAt(), terms.expiresAt()).toSeconds(),
                    terms.createdAt(),
                    stored.updatedAt(),
                    terms.expiresAt());
        }
    }

    /** A refund, capture or cancellation. */
    record FollowUp(
            String id,
            String paymentId,
            Status status,
            long amount,
            String currency,
            @Nullable String providerId,
            @Nullable FailureDetail failure,
            @Nullable ContradictionDetail contradiction,
            long version,
            Instant createdAt,
            Instant updatedAt,
            Instant expiresAt)
            implements Resource {

        public static FollowUp of(Operation stored) {
            OperationState state = stored.state();
            Terms terms = state.terms();
            return new FollowUp(
                    stored.id().toString(),
                    stored.origin().paymentId().toString(),
                    state.status(),
                    terms.amount().minor(),
                    terms.amount().code(),
                    state.providerId(),
                    FailureDetail.of(state.failure()),
                    ContradictionDetail.of(state.contradiction()),
                    stored.version(),
                    terms.createdAt(),
                    stored.updatedAt(),
                    terms.expiresAt());
        }
    }

    /** Why it failed. The codes are an open set. */
    record FailureDetail(
            String code, String message, @Nullable String providerCode) {

        static @Nullable FailureDetail of(@Nullable Failure failure) {
            return failure == null
                    ? null
                    : new FailureDetail(
                            failure.code().name().toLowerCase(Locale.ROOT),
                            failure.code().message(),
                            failure.providerCode());
        }
    }

    /** How the provider contradicted the final status. */
    record ContradictionDetail(String code, String message) {

        static @Nullable ContradictionDetail of(@Nullable Contradiction contradiction) {
            return contradiction == null
                    ? null
                    : new ContradictionDetail(contradiction.name().toLowerCase(Locale.ROOT), contradiction.message());
        }
    }

    /** What the customer must do. */
    record NextAction(String type, String url) {}
}
