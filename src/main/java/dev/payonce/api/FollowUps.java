package dev.payonce.api;

import dev.payonce.access.ApiKeyLabel;
import dev.payonce.engine.Traces;
import dev.payonce.gap.Gaps;
import dev.payonce.gap.UnknownReference;
import dev.payonce.gap.UnknownReferences;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Terms;
import dev.payonce.machine.Withdrawal;
import dev.payonce.money.Money;
import dev.payonce.operation.FollowUpRequest;
import dev.payonce.operation.Initiator;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.OperatorRequest;
import dev.payonce.operation.Origin;
import dev.payonce.operation.store.OperationIds;
import dev.payonce.operation.store.Operations;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.web.Problem;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Takes refunds, captures and cancellations. */
@Component
final class FollowUps {

    /** Stripe records each capture in the metadata of the payment, which has room for 50 values. */
    private static final int MAX_CAPTURES = 40;

    private final OperationSubmitter submitter;
    private final Providers providers;
    private final Operations operations;
    private final OperationIds ids;
    private final UnknownReferences unknownReferences;
    private final Fingerprints fingerprints;
    private final Gaps gaps;
    private final Traces traces;
    private final Clock clock;

    /**
     * Who asks, and under which idempotency key.
     *
     * @param operator is asked before each try, with the payment as it is then, and may throw a {@link Problem}
     */
    record Asker(
            Initiator initiator,
            String key,
            @Nullable ApiKeyLabel apiKey,
            Function<Operation, @Nullable OperatorRequest> operator) {

        static Asker client(RequestOptions options) {
            return new Asker(Initiator.CLIENT, options.idempotencyKey(), options.apiKey(), current -> null);
        }

        static Asker operator(String key, Function<Operation, @Nullable OperatorRequest> request) {
            return new Asker(Initiator.OPERATOR, key, null, request);
        }
    }

    FollowUps(
            OperationSubmitter submitter,
            Providers providers,
            Operations operations,
            OperationIds ids,
            UnknownReferences unknownReferences,
            Fingerprints fingerprints,
            Gaps gaps,
            Traces traces,
            Clock clock) {
        this.submitter = submitter;
        this.providers = providers;
        this.operations = operations;
        this.ids = ids;
        this.unknownReferences = unknownReferences;
        this.fingerprints = fingerprints;
        this.gaps = gaps;
        this.traces = traces;
        this.clock = clock;
    }

    PostResult submit(Operation payment, FollowUpOrder order, Asker asker, Prefer prefer) {
        OperationId id = ids.of(order.kind(), payment.origin().client(), asker.key());
        FollowUpRequest asked = order.toRequest(asker.initiator());
        Long amount = order.amount();
        var submission = new OperationSubmitter.Submission() {
            private Operation current = payment;

            @Override
            public OperationId id() {
                return id;
            }

            @Override
            public boolean matches(Operation earlier) {
                return earlier.origin().paymentId().equals(payment.id())
                        && fingerprints.isReplay(asked, earlier.origin())
                        && (amount == null
                                || amount == earlier.state().terms().amount().minor());
            }

            @Override
            public OperationSubmitter.Draft draft() {
                OperatorRequest by = asker.operator().apply(current);
                OperationSubmitter.Draft draft = FollowUps.this.draft(
                        origin(id, asker.key(), current, asked).askedWith(asker.apiKey()), current, amount);
                return new OperationSubmitter.Draft(draft.origin(), draft.terms(), by);
            }

            @Override
            public void explainRefusal() {
                current = operations.find(payment.id()).orElseThrow(); // the next draft says why
            }
        };
        return submitter.submit(submission, prefer);
    }

    Money preview(Operation payment, FollowUpOrder order) {
        var id = new OperationId(order.kind(), UUID.randomUUID());
        Origin origin = origin(id, "", payment, order.toRequest(Initiator.OPERATOR));
        return draft(origin, payment, order.amount()).terms().amount();
    }

    private Origin origin(OperationId id, String key, Operation payment, FollowUpRequest asked) {
        Origin charge = payment.origin();
        var origin = new Origin(
                id,
                charge.client(),
                key,
                charge.id(),
                charge.request(),
                charge.source().withoutDetails(),
                asked,
                payment.state().providerId(),
                traces.current());
        return origin.erasedLike(charge, () -> fingerprints.of(origin));
    }

    private OperationSubmitter.Draft draft(Origin origin, Operation payment, @Nullable Long asked) {
        Kind kind = origin.id().kind();
        String name = payment.state().provider();
        UnknownReference lost =
                unknownReferences.find(origin.id().referenceAt(name)).orElse(null);
        if (kind == Kind.CANCELLATION && !payment.status().isFinal() && lost == null) {
            return withdrawal(origin, payment);
        }
        var limits = new FollowUpLimits(payment, kind, origin.followUp().leavesRest());
        Terms terms = terms(kind, lost == null ? limits.allow(asked) : limits.allowRepeatOf(lost, asked), payment);
        if (origin.followUp().leavesRest() && capturesOf(payment) >= MAX_CAPTURES - 1) {
            throw Problem.notAllowed("A hold takes at most " + MAX_CAPTURES + " captures, so this one must be final.");
        }
        Provider provider = providers
                .find(name)
                .orElseThrow(
                        () -> Problem.notAllowed("The payment's provider, " + name + ", is no longer configured."));
        for (Adapter.Objection objection : provider.objections(origin.instruction(new OperationState(terms), name))) {
            throw objection.field().equals("amount")
                    ? Problem.invalid(objection.field(), objection.message())
                    : Problem.notAllowed("The payment's " + objection.field() + " " + objection.message() + ".");
        }
        return new OperationSubmitter.Draft(origin, terms);
    }

    /** Rule 15. It needs no provider, so it also works at one that has left the settings. */
    private OperationSubmitter.Draft withdrawal(Origin origin, Operation payment) {
        Terms charge = payment.state().terms();
        if (charge.isWithdrawnCharge()) {
            throw Problem.notAllowed("The payment is already being cancelled.");
        }
        // The request may repeat a lost cancellation of the authorization, which the provider has carried out.
        if (charge.manualCapture() && (payment.state().recheck() != null || gaps.missedBy(payment.version()) != null)) {
            throw Problem.notAllowed(
                    "The payment is being checked after a restore or failover. Cancel it once it is final.");
        }
        return new OperationSubmitter.Draft(
                origin,
                terms(Kind.CANCELLATION, charge.amount().minor(), payment).with(Withdrawal.WAITING));
    }

    private Terms terms(Kind kind, long amount, Operation payment) {
        Terms charge = payment.state().terms();
        Instant now = clock.instant();
        return new Terms(
                kind,
                new Money(amount, charge.amount().currency()),
                List.of(payment.state().provider()),
                charge.manualCapture(),
                now,
                now.plus(Payments.MAX_EXPIRY));
    }

    private long capturesOf(Operation payment) {
        return operations.followUps(payment.id()).stream()
                .filter(row -> row.id().kind() == Kind.CAPTURE && row.state().reservesItsAmount())
                .count();
    }
}
