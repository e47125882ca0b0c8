package dev.payonce.outside;

import static java.util.Objects.requireNonNull;

import dev.payonce.database.Text;
import dev.payonce.engine.Engine;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.Terms;
import dev.payonce.money.Money;
import dev.payonce.operation.FollowUpRequest;
import dev.payonce.operation.Initiator;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.Origin;
import dev.payonce.operation.store.Operations;
import dev.payonce.provider.spi.OutsideOperation;
import dev.payonce.settings.Secrets;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.stereotype.Component;

/**
 * Stores operations that were made at the provider. Each is stored as pending, and then hears its news like any other. Its
 * id comes from the provider's, so racing instances meet in the primary key, and a restore changes no id.
 */
@Component
final class OutsideRows {

    private static final int MAX_REASON = 500;

    private final Operations operations;
    private final Engine engine;
    private final Clock clock;

    OutsideRows(Operations operations, Engine engine, Clock clock) {
        this.operations = operations;
        this.engine = engine;
        this.clock = clock;
    }

    /** Gives the news to the payment's operation that has this provider's id, ours or not, and says whether there is one. */
    boolean hearIfKnown(Operation payment, OutsideNews news) {
        OutsideOperation made = news.operation();
        if (made.capturedInAll() != null) {
            return false;
        }
        Optional<Operation> known = operations
                .find(idOf(payment, made.kind(), made.providerId()))
                .or(() -> operations.withProviderId(made.providerId()).stream()
                        .filter(row -> row.id().kind() == made.kind()
                                && row.origin().paymentId().equals(payment.id()))
                        .findAny())
                .filter(row -> row.state().provider().equals(news.provider()));
        known.ifPresent(row -> hear(row, news));
        return known.isPresent();
    }

    void add(Operation payment, OutsideNews news) {
        OutsideOperation made = news.operation();
        if (made.capturedInAll() != null) {
            addMissingCapture(payment, news, made.capturedInAll());
            return;
        }
        long amount = made.amount() == null ? Long.MAX_VALUE : made.amount().minor();
        long most = made.kind() == Kind.CANCELLATION ? Verdict.held(payment) : amount;
        hear(store(payment, made, made.providerId(), Math.min(amount, most)), news);
    }

    /** Where captures show only as a sum, what that has gained is one capture. It is named after where it begins. */
    private void addMissingCapture(Operation payment, OutsideNews news, Money capturedInAll) {
        OutsideOperation made = news.operation();
        // Each round finds the capture that the last one stored, or that another instance stored in its place.
        for (long before = -1, known = outsideCaptures(payment, news);
                known > before;
                known = outsideCaptures(payment, news)) {
            before = known;
            // The second bound keeps out a capture of ours that the provider no longer shows as ours.
            long counted = operations.find(payment.id()).orElseThrow().totals().captured();
            long missing = Math.min(requireNonNull(made.amount()).minor() - known, capturedInAll.minor() - counted);
            if (missing > 0) {
                store(payment, made, made.providerId() + " from " + known, missing);
            }
        }
    }

    /** Their sum. Those that are still pending hear the news first. */
    private long outsideCaptures(Operation payment, OutsideNews news) {
        List<Operation> captures = operations.followUps(payment.id()).stream()
                .filter(row ->
                        row.id().kind() == Kind.CAPTURE && row.state().terms().madeAtProvider())
                .toList();
        captures.stream().filter(row -> !row.status().isFinal()).forEach(row -> hear(row, news));
        return captures.stream()
                .mapToLong(row -> row.state().terms().amount().minor())
                .sum();
    }

    private Operation store(Operation payment, OutsideOperation made, String name, long amount) {
        Origin charge = payment.origin();
        boolean leavesRest = made.kind() == Kind.CAPTURE
                && made.leavesRest()
                && charge.request().capturesInParts();
        var origin = new Origin(
                idOf(payment, made.kind(), name),
                charge.client(),
                "",
                payment.id(),
                charge.request(),
                charge.source().withoutDetails(),
                new FollowUpRequest(false, leavesRest, Text.fit(made.reason(), MAX_REASON), null, Initiator.PROVIDER),
                payment.state().providerId(),
                null);
        Terms paid = payment.state().terms();
        Instant now = clock.instant();
        var terms = new Terms(
                made.kind(),
                new Money(amount, paid.amount().currency()),
                List.of(payment.state().provider()),
                paid.manualCapture(),
                now,
                now);
        return engine.record(origin.erasedLike(charge, () -> null), terms.asMadeAtProvider(), made.providerId())
                .orElseThrow(() -> new ConcurrencyFailureException(
                        payment.id() + " has changed since it was read, so its news must come again"));
    }

    /** Only a refund or a single capture has an amount to compare. */
    private void hear(Operation row, OutsideNews news) {
        OutsideOperation made = news.operation();
        boolean exact = made.kind() != Kind.CANCELLATION && made.capturedInAll() == null;
        ProviderStatus status = ProviderStatus.of(
                        news.status().state(), exact ? made.amount() : null, made.providerId())
                .withCode(news.status().code());
        var seen = new Input.Seen(news.status().retried() ? status.asRetried() : status);
        engine.hear(row, news.provider(), seen, news.id(), news.body());
    }

    private static OperationId idOf(Operation payment, Kind kind, String name) {
        return new OperationId(
                kind, OperationId.uuid(Secrets.sha256("outside " + payment.id() + " " + kind + " " + name)));
    }
}
