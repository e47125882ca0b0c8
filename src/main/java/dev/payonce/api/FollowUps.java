package dev.payonce.api;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.access.Client;
import dev.payonce.engine.Traces;
import dev.payonce.gap.UnknownReference;
import dev.payonce.gap.UnknownReferences;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Status;
import dev.payonce.machine.Terms;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.Origin;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.operation.store.OperationIds;
import dev.payonce.operation.store.Operations;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.web.Problem;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Takes refunds, captures and cancellations. The checks here explain a refusal; the database's are what prevent races. */
@Component
public final class FollowUps {

    private final OperationSubmitter submitter;
    private final Providers providers;
    private final Operations operations;
    private final OperationIds ids;
    private final UnknownReferences unknownReferences;
    private final Traces traces;
    private final Clock clock;

    FollowUps(
            OperationSubmitter submitter,
            Providers providers,
            Operations operations,
            OperationIds ids,
            UnknownReferences unknownReferences,
            Traces traces,
            Clock clock) {
        this.submitter = submitter;
        this.providers = providers;
        this.operations = operations;
        this.ids = ids;
        this.unknownReferences = unknownReferences;
        this.traces = traces;
        this.clock = clock;
    }

    /** Stores a refund of all that is left under a new key and returns without waiting, for callers inside the service. */
    public Operation queueRefund(Client client, Operation payment) {
        var options = new RequestOptions(client, UUID.randomUUID().toString(), new Prefer(true, Duration.ZERO));
        return submit(options, Kind.REFUND, payment, null).row();
    }

    /** With no amount, it takes all that is left. */
    PostResult submit(RequestOptions options, Kind kind, Operation payment, @Nullable Long amount) {
        OperationId id = ids.of(kind, options.client().name(), options.idempotencyKey());
        var submission = new OperationSubmitter.Submission() {
            private Operation current = payment;

            @Override
            public OperationId id() {
                return id;
            }

            @Override
            public boolean matches(Operation earlier) {
                Long asked = earlier.origin().takesRest()
                        ? null
                        : earlier.state().terms().amount().minor();
                return earlier.origin().paymentId().equals(payment.id()) && Objects.equals(asked, amount);
            }

            @Override
            public OperationSubmitter.Draft draft() {
                return FollowUps.this.draft(id, options, current, amount);
            }

            @Override
            public void explainRefusal() {
                current = operations.find(payment.id()).orElseThrow(); // the next draft says why
            }
        };
        return submitter.submit(submission, options.prefer());
    }

    private OperationSubmitter.Draft draft(
            OperationId id, RequestOptions options, Operation payment, @Nullable Long asked) {
        PaymentRequest request = payment.origin().request();
        String name = payment.state().provider();
        UnknownReference lost = unknownReferences.find(id.referenceAt(name)).orElse(null);
        long minor =
                lost == null ? allowed(id.kind(), payment, asked, 0, false) : repeated(lost, id.kind(), payment, asked);
        var amount = new Money(minor, request.money().currency());
        Provider provider = providers
                .find(name)
                .orElseThrow(
                        () -> Problem.notAllowed("The payment's provider, " + name + ", is no longer configured."));
        var origin = new Origin(
                id,
                options.client().name(),
                options.idempotencyKey(),
                payment.id(),
                request,
                asked == null,
                payment.state().providerId(),
                traces.current());
        Instant now = clock.instant();
        var terms = new Terms(
                id.kind(), amount, List.of(name), request.capturesManually(), now, now.plus(Payments.MAX_EXPIRY));
        for (Adapter.Objection objection : provider.objections(origin.instruction(new OperationState(terms), name))) {
            throw objection.field().equals("amount")
                    ? Problem.invalid(objection.field(), objection.message())
                    : Problem.notAllowed("The payment's " + objection.field() + " " + objection.message() + ".");
        }
        return new OperationSubmitter.Draft(origin, terms);
    }

    /** The amount of a request that the provider has had before, and that a restore or failover made us forget. */
    private static long repeated(UnknownReference lost, Kind kind, Operation payment, @Nullable Long asked) {
        Long known = kind == Kind.CANCELLATION ? null : lost.amount();
        if ((lost.kind() != null && lost.kind() != kind)
                || (lost.payment() != null
                        && !lost.payment().equals(payment.id().value()))
                || (known != null && asked != null && !known.equals(asked))) {
            throw new Problem(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    "idempotency_key_reused",
                    "This Idempotency-Key was used for a different request, which the provider has reported.");
        }
        Long amount = known == null || known <= 0 ? asked : known;
        // Its own share of the payment's totals must not keep it out.
        long ownShare = lost.reserves() && lost.kind() == Kind.REFUND ? requireNonNullElse(known, 0L) : 0;
        return allowed(kind, payment, amount, ownShare, lost.reserves() && lost.kind() != Kind.REFUND);
    }

    private static long allowed(
            Kind kind, Operation payment, @Nullable Long asked, long alreadyReserved, boolean holdsAuthorization) {
        if (payment.status() != Status.SUCCEEDED) {
            throw Problem.notAllowed("The payment is " + payment.status() + ", not SUCCEEDED.");
        }
        if (!payment.isPaid()) {
            throw Problem.notAllowed("The provider has since reported that this payment does not stand.");
        }
        if (kind == Kind.REFUND && payment.captured() == 0) {
            throw Problem.notAllowed("Nothing has been captured. An authorization is released by a cancellation.");
        }
        long capturable = holdsAuthorization ? payment.origin().request().amount() : payment.capturable();
        if (kind != Kind.REFUND && capturable == 0) {
            throw Problem.notAllowed(
                    payment.origin().request().capturesManually()
                            ? "The authorization already has a capture or cancellation that is open or has succeeded."
                            : "The payment was captured automatically. It can only be refunded.");
        }
        long left = kind == Kind.REFUND
                ? Math.max(0, payment.captured() - payment.totals().refundReserved() + alreadyReserved)
                : capturable;
        if (left == 0 || (asked != null && asked > left)) {
            throw Problem.notAllowed(
                    kind == Kind.REFUND
                            ? left + " is left to refund; refunds that are still open count as taken."
                            : "At most " + left + " can be captured.");
        }
        return requireNonNullElse(asked, left);
    }
}
