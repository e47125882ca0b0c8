package dev.payonce.api;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.access.Client;
import dev.payonce.engine.Traces;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Terms;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Takes new payments. */
@Component
public final class Payments {

    static final Duration MAX_EXPIRY = Duration.ofSeconds(NewPayment.MAX_EXPIRES_IN);

    private static final Duration EXPIRY = Duration.ofMinutes(1);
    private static final Duration QUEUED_EXPIRY = Duration.ofHours(1);

    private final OperationSubmitter submitter;
    private final Providers providers;
    private final Operations operations;
    private final OperationIds ids;
    private final Traces traces;
    private final Clock clock;

    Payments(
            OperationSubmitter submitter,
            Providers providers,
            Operations operations,
            OperationIds ids,
            Traces traces,
            Clock clock) {
        this.submitter = submitter;
        this.providers = providers;
        this.operations = operations;
        this.ids = ids;
        this.traces = traces;
        this.clock = clock;
    }

    /** Stores a payment under a new key and returns without waiting, for callers inside the service. */
    public Operation queue(Client client, PaymentRequest request) {
        return pay(new RequestOptions(client, UUID.randomUUID().toString(), new Prefer(true, Duration.ZERO)), request)
                .row();
    }

    PostResult pay(RequestOptions options, PaymentRequest request) {
        String client = options.client().name();
        OperationId id = ids.of(Kind.CHARGE, client, options.idempotencyKey());
        var submission = new OperationSubmitter.Submission() {
            @Override
            public OperationId id() {
                return id;
            }

            @Override
            public boolean matches(Operation earlier) {
                return BrowserInfo.withOneLanguage(earlier.origin().request()).equals(request);
            }

            @Override
            public OperationSubmitter.Draft draft() {
                var origin =
                        new Origin(id, client, options.idempotencyKey(), id, request, false, null, traces.current());
                Terms terms = terms(request, options.prefer().async());
                checkWithProviders(origin, terms);
                return new OperationSubmitter.Draft(origin, terms);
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
        return submitter.submit(submission, options.prefer());
    }

    private Terms terms(PaymentRequest request, boolean queued) {
        String first = request.provider() == null ? providers.defaultName() : request.provider();
        if (first == null) {
            throw Problem.invalid("provider", "is required, because there are several and none is the default");
        }
        var route = new ArrayList<>(List.of(first));
        requireNonNullElse(request.fallbacks(), List.<PaymentRequest.Fallback>of())
                .forEach(next -> route.add(next.provider()));
        Duration expiry =
                request.expiresIn() != null ? Duration.ofSeconds(request.expiresIn()) : queued ? QUEUED_EXPIRY : EXPIRY;
        Instant now = clock.instant();
        return new Terms(Kind.CHARGE, request.money(), route, request.capturesManually(), now, now.plus(expiry));
    }

    private void checkWithProviders(Origin origin, Terms terms) {
        var errors = new ArrayList<Problem.FieldError>();
        for (int hop = 0; hop < terms.route().size(); hop++) {
            String name = terms.route().get(hop);
            String path = hop == 0 ? "" : "fallbacks[" + (hop - 1) + "].";
            Provider provider = providers.find(name).orElse(null);
            if (provider == null) {
                errors.add(new Problem.FieldError(path + "provider", "is not a configured provider"));
            } else if (terms.route().indexOf(name) < hop) {
                errors.add(new Problem.FieldError(path + "provider", "is already tried earlier"));
            } else {
                for (Adapter.Objection objection :
                        provider.objections(origin.instruction(new OperationState(terms), name))) {
                    boolean ownToken = List.of("payment_method", "customer").contains(objection.field());
                    errors.add(new Problem.FieldError((ownToken ? path : "") + objection.field(), objection.message()));
                }
            }
        }
        if (!errors.isEmpty()) {
            throw Problem.invalid(errors);
        }
    }

    private static Problem duplicateOrder(Operation live) {
        String detail = "This order already has a live payment, which is " + live.status()
                + ". For a second one on purpose, set allow_duplicate_order.";
        return new Problem(HttpStatus.CONFLICT, "duplicate_order", detail)
                .with("payment_id", live.id().toString());
    }
}
