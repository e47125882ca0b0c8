package dev.payonce.api;

import dev.payonce.access.Client;
import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.util.Locale;
import org.springframework.stereotype.Component;

/** Finds a client's own operations, and waits for them to become final. */
@Component
final class ClientOperations {

    private final Operations operations;
    private final WaitingRoom room;

    ClientOperations(Operations operations, WaitingRoom room) {
        this.operations = operations;
        this.room = room;
    }

    /** Another client's operation is as absent as one that never was. */
    Operation find(Client client, Kind kind, String id) {
        return OperationId.parse(id)
                .filter(parsed -> parsed.kind() == kind && !parsed.isAttempt())
                .flatMap(operations::find)
                .filter(row -> row.origin().client().equals(client.name()))
                .orElseThrow(() -> Problem.notFound(
                        kind == Kind.CHARGE ? "payment" : kind.name().toLowerCase(Locale.ROOT)));
    }

    Operation onceFinal(Operation row, Duration wait) {
        return room.await(row, now -> now.status().isFinal(), wait);
    }
}
