package dev.payonce.payment;

import dev.payonce.access.Client;
import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.Operations;
import dev.payonce.operation.StoredOperation;
import dev.payonce.operation.Waiters;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Finds a client's own operations, and waits for them to become final. */
@Component
final class Lookups {

    private final Operations operations;
    private final Waiters waiters;
    private final WaitingRoom room;

    Lookups(Operations operations, Waiters waiters, WaitingRoom room) {
        this.operations = operations;
        this.waiters = waiters;
        this.room = room;
    }

    /** Another client's operation is as absent as one that never was. */
    StoredOperation find(Client client, Kind kind, String id) {
        return OperationId.parse(id)
                .filter(parsed -> parsed.kind() == kind)
                .flatMap(operations::find)
                .filter(row -> row.origin().client().equals(client.name()))
                .orElseThrow(() -> Problem.notFound(
                        kind == Kind.CHARGE ? "payment" : kind.name().toLowerCase(Locale.ROOT)));
    }

    StoredOperation onceFinal(StoredOperation row, Duration wait) {
        return row.status().isFinal()
                ? row
                : room.seated(wait, () -> waiters.await(row, now -> now.status().isFinal(), wait), Optional::empty);
    }
}
