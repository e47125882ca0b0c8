package dev.payonce.operation.store;

import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import java.util.Optional;

/** What the engine needs of the database. Each write commits whole or not at all, and is refused after an unseen gap. */
public interface OperationStore {

    /**
     * Stores a new operation, and returns it with its {@code seq}. Empty if its key is known, its order has a live
     * payment, its saved method is not active, or its payment has no room for it.
     */
    Optional<Operation> insert(Revision first);

    /** False, with nothing written, if the stored row is no longer {@code basedOn}. */
    boolean update(Operation basedOn, Revision next);

    Optional<Operation> find(OperationId id);

    /** Whether the row's timeline has this webhook. */
    boolean hasWebhook(Operation row, String webhookId);
}
