package dev.payonce.engine;

import dev.payonce.operation.Operation;

/** Hears of each change that this instance makes to an operation, once it is committed. It must not block or throw. */
public interface OperationListener {

    void committed(Operation before, Operation after);
}
