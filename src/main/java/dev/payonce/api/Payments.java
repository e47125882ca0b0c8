package dev.payonce.api;

import dev.payonce.access.Client;
import dev.payonce.engine.Traces;
import dev.payonce.gap.Gaps;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Terms;
import dev.payonce.machine.Withdrawal;
import dev.payonce.operation.CheckoutRequest;
import dev.payonce.operation.FollowUpRequest;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.Origin;
import dev.payonce.operation.PaymentMethodId;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.operation.PaymentSource;
import dev.payonce.operation.store.OperationIds;
import dev.payonce.operation.store.Operations;
import dev.payonce.paymentmethod.PaymentMethod;
import dev.payonce.paymentmethod.PaymentMethods;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.web.Problem;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Takes new payments. */
@Component
public final class Payments {

    static final Duration MAX_EXPIRY = Duration.ofSeconds(NewPayment.MAX_EXPIRES_IN);

    private static final Duration EXPIRY = Duration.ofMinutes(1);
    private static final Duration QUEUED_EXPIRY = Duration.ofHours(1);

    private final OperationSubmitter submitter;
    private final PaymentRoutes routes;
    private final PaymentMethods methods;
    private final Operations operations;
    private final OperationIds ids;
    private final Fingerprints fingerprints;
    private final Gaps gaps;
    private final Traces traces;
    private final Clock clock;

    Payments(
            OperationSubmitter submitter,
            PaymentRoutes routes,
            PaymentMethods methods,
            Operations operations,
            OperationIds ids,
            Fingerprints fingerprints,
            Gaps gaps,
            Traces traces,
            Clock clock) {
        this.submitter = submitter;
        this.routes = routes;
        this.methods = methods;
        this.operations = operations;
        this.ids = ids;
        this.fingerprints = fingerprints;
        this.gaps = gaps;
        this.traces = traces;
        this.clock = clock;
    }

    /** Stores a payment under a new key and returns without waiting, for callers inside the service. */
    public Operation queue(Client client, PaymentRequest request) {
        return pay(
                        new RequestOptions(client, UUID.randomUUID().toString(), new Prefer(true, Duration.ZERO)),
                        request,
                        null)
                .row();
    }

    PostResult pay(RequestOptions options, PaymentRequest request, @Nullable Map<String, Object> details) {
        String client = options.client().name();
        OperationId id = ids.of(Kind.CHARGE, client, options.idempotencyKey());
        var submission = new OperationSubmitter.Submission() {
            @Override
            public OperationId id() {
                return id;
            }

            @Override
            public boolean matches(Operation earlier) {
                return fingerprints.isReplay(request, earlier.origin());
            }

            @Override
            public OperationSubmitter.Draft draft() {
                PaymentMethod method = savedMethod(id, client, request.checkoutOrNone());
                Origin origin = origin(id, client, options.idempotencyKey(), request, details, method)
                        .askedWith(options.apiKey());
                Terms terms = routes.route(
                        origin, route -> terms(request, route, options.prefer().async()));
                return new OperationSubmitter.Draft(
                        origin, method == null || method.isActive() ? terms : terms.with(Withdrawal.METHOD_DISABLED));
            }

            @Override
            public void explainRefusal() {
                Optional.ofNullable(request.orderId())
                        .flatMap(order -> operations.livePayment(client, order))
                        .ifPresent(live -> {
                            throw duplicateOrder(live);
                        });
            }
        };
        PostResult result = submitter.submit(submission, options.prefer());
        if (!result.replayed()) {
            routes.count(result.row());
        }
        return result;
    }

    /** The terms that this payment would most likely get. Nothing is stored. */
    Terms preview(Client client, PaymentRequest request, @Nullable Map<String, Object> details) {
        var id = new OperationId(Kind.CHARGE, UUID.randomUUID());
        PaymentMethod method = savedMethod(id, client.name(), request.checkoutOrNone());
        return routes.preview(
                origin(id, client.name(), "", request, details, method), route -> terms(request, route, false));
    }

    private Origin origin(
            OperationId id,
            String client,
            String key,
            PaymentRequest request,
            @Nullable Map<String, Object> details,
            @Nullable PaymentMethod method) {
        var source = new PaymentSource(Checkout.CURRENT_FORMAT, details, method == null ? null : method.toSource());
        return new Origin(id, client, key, id, request, source, FollowUpRequest.NONE, null, traces.current());
    }

    private Terms terms(PaymentRequest request, List<String> route, boolean queued) {
        Duration expiry =
                request.expiresIn() != null ? Duration.ofSeconds(request.expiresIn()) : queued ? QUEUED_EXPIRY : EXPIRY;
        Instant now = clock.instant();
        return new Terms(Kind.CHARGE, request.money(), route, request.capturesManually(), now, now.plus(expiry))
                .saving(request.checkoutOrNone().savePaymentMethod());
    }

    /** A refusal says that nothing was charged. So a request that may repeat a lost one is looked up, or put off. */
    private @Nullable PaymentMethod savedMethod(OperationId payment, String client, CheckoutRequest checkout) {
        if (checkout.savedPaymentMethod() == null) {
            return null;
        }
        boolean mayBeRepeat = gaps.repeatableAt(payment.value(), clock.instant()) != null;
        Optional<PaymentMethodId> id = PaymentMethodId.parse(checkout.savedPaymentMethod());
        PaymentMethod method = id.flatMap(parsed -> methods.find(client, parsed))
                .orElseThrow(() -> id.isPresent() && mayBeRepeat
                        ? Problem.unavailable(
                                "database_unavailable",
                                "A restore or failover may have lost this payment method. First repeat the request that made it.",
                                Duration.ofMinutes(1))
                        : Problem.invalid("saved_payment_method", "is not the id of one of your payment methods"));
        if (checkout.shopperId() != null
                && method.shopperId() != null
                && !method.shopperId().equals(checkout.shopperId())) {
            throw Problem.invalid("shopper.id", "is not the shopper whose payment method this is");
        }
        if (!mayBeRepeat || method.tokens().isEmpty()) { // an erased one has no provider to be looked up at
            method.requireActive();
        }
        return method;
    }

    private static Problem duplicateOrder(Operation live) {
        String detail = "This order already has a live payment, which is " + live.status()
                + ". For a second one on purpose, set allow_duplicate_order.";
        return new Problem(HttpStatus.CONFLICT, "duplicate_order", detail)
                .with("payment_id", live.id().toString());
    }
}
