package dev.payonce.resource;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.payonce.machine.Card;
import dev.payonce.machine.Contradiction;
import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Failure;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Status;
import dev.payonce.machine.Terms;
import dev.payonce.operation.CheckoutRequest;
import dev.payonce.operation.Erased;
import dev.payonce.operation.FollowUpRequest;
import dev.payonce.operation.Operation;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.provider.spi.Shopper;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An operation as clients see it, in answers and in events. */
public sealed interface Resource {

    static Resource of(Operation stored) {
        return stored.id().kind() == Kind.CHARGE ? Payment.of(stored, NextAction::forEvent) : FollowUp.of(stored);
    }

    /** A payment: the request with its defaults filled in, and where it stands. */
    record Payment(
            String id,
            Status status,
            long amount,
            String currency,

            @Schema(description = "The token that is charged at `provider`; null for `payment_details`") @Nullable
            String paymentMethod,

            @Nullable String customer,

            @Schema(description = "The saved method that it charges, or that it saved") @Nullable
            String savedPaymentMethod,

            @Nullable Card card,
            @Nullable Shopper shopper,
            @NotInOldEvents boolean savePaymentMethod,

            @Schema(description = "As requested: `subscription` or `unscheduled`") @Nullable
            String recurring,

            @Nullable String statementDescriptor,
            @Nullable String orderId,
            @Nullable String description,
            Map<String, String> metadata,

            @Schema(description = "The provider that holds it now")
            String provider,

            @Nullable String providerId,
            List<PaymentRequest.Fallback> fallbacks,
            @NotInOldEvents List<PaymentRequest.Fallback> candidates,

            @Schema(description = "Null if the request left no provider to choose") @Nullable
            RoutingDetail routing,

            @Schema(description = "One for each provider that it has been tried at, oldest first") @NotInOldEvents
            List<AttemptDetail> attempts,

            @Schema(description = "As requested: `automatic`, `manual` or `multiple`")
            String capture,

            @Schema(
                    description =
                            "Whether a capture may leave the rest held. False if the provider says that this card cannot")
            @NotInOldEvents
            boolean multipleCaptures,

            boolean customerPresent,
            @Nullable String returnUrl,
            boolean allowDuplicateOrder,
            @Nullable FailureDetail failure,
            @Nullable ContradictionDetail contradiction,
            @Nullable NextAction nextAction,
            long amountCapturable,
            long amountCaptured,
            long amountRefunded,

            @Schema(
                    description =
                            "The sum of its open and lost disputes. One in another currency counts as the whole payment")
            @NotInOldEvents
            long amountDisputed,

            @Schema(description = "Grows with every change, at times by a large step")
            long version,

            @Schema(description = "When its personal data was erased; null if it has not been") @Nullable
            Instant erasedAt,

            long expiresIn,
            Instant createdAt,
            Instant updatedAt,
            Instant expiresAt)
            implements Resource {

        /** For operators, who are shown nothing that lets them act as the customer. */
        public static Payment of(Operation stored) {
            return of(stored, NextAction::forOperator);
        }

        /** For an answer to its own client. */
        public static Payment forClient(Operation stored) {
            return of(stored, NextAction::forClient);
        }

        private static Payment of(Operation stored, Function<CustomerAction, NextAction> shown) {
            PaymentRequest request = stored.origin().request();
            OperationState state = stored.state();
            Terms terms = state.terms();
            CheckoutRequest checkout = request.checkoutOrNone();
            CustomerAction action = state.action();
            Erased erased = stored.origin().erased();
            return new Payment(
                    stored.id().toString(),
                    state.status(),
                    request.amount(),
                    request.currency(),
                    stored.paymentMethod(),
                    stored.customer(),
                    stored.savedPaymentMethod(),
                    stored.card(),
                    checkout.shopper(),
                    checkout.savePaymentMethod(),
                    word(checkout.recurring()),
                    checkout.statementDescriptor(),
                    request.orderId(),
                    request.description(),
                    requireNonNullElse(request.metadata(), Map.of()),
                    state.provider(),
                    state.providerId(),
                    requireNonNullElse(request.fallbacks(), List.of()),
                    checkout.candidatesOrNone(),
                    RoutingDetail.of(terms.routing()),
                    AttemptDetail.allOf(state),
                    requireNonNullElse(request.capture(), "automatic"),
                    stored.mayCaptureInParts(),
                    requireNonNullElse(request.customerPresent(), true),
                    request.returnUrl(),
                    request.sharesOrder(),
                    FailureDetail.of(state.failure()),
                    ContradictionDetail.of(state.contradiction()),
                    action == null ? null : shown.apply(action),
                    stored.capturable(),
                    stored.captured(),
                    stored.totals().refunded(),
                    stored.totals().disputed(),
                    stored.version(),
                    erased == null ? null : erased.at(),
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

            @Schema(description = "Who made it: `client`, `operator` or `provider`") @NotInOldEvents
            String origin,

            @Schema(description = "Of a capture: false if it leaves the rest held") @JsonProperty("final") @Nullable
            Boolean isFinal,

            @Nullable String reason,
            @NotInOldEvents Map<String, String> metadata,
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
            FollowUpRequest asked = stored.origin().followUp();
            return new FollowUp(
                    stored.id().toString(),
                    stored.origin().paymentId().toString(),
                    state.status(),
                    terms.amount().minor(),
                    terms.amount().code(),
                    asked.initiator().name().toLowerCase(Locale.ROOT),
                    terms.kind() == Kind.CAPTURE ? Boolean.valueOf(!asked.leavesRest()) : null,
                    asked.reason(),
                    requireNonNullElse(asked.metadata(), Map.of()),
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
            String code,
            String message,
            @Nullable String providerCode,

            @Schema(
                    description =
                            "Of a declined payment: `insufficient_funds`, `issuer_refused`, `technical`, `authentication`, `card_details`, `card_closed` or `fraud`")
            @Nullable
            String category,

            @Schema(description = "Of a declined payment: `now`, `later`, `with_customer` or `never`") @Nullable
            String retry) {

        static @Nullable FailureDetail of(@Nullable Failure failure) {
            if (failure == null) {
                return null;
            }
            Decline decline = failure.decline();
            return new FailureDetail(
                    failure.code().name().toLowerCase(Locale.ROOT),
                    failure.code().message(),
                    failure.providerCode(),
                    decline == null ? null : word(decline.category()),
                    decline == null ? null : word(decline.retry()));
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

    private static @Nullable String word(@Nullable Enum<?> value) {
        return value == null ? null : value.name().toLowerCase(Locale.ROOT);
    }
}
