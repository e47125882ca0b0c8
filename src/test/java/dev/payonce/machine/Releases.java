package dev.payonce.machine;

/** Stands in for the database, which sets {@link Terms#released} from a payment's totals whenever it is read. */
public final class Releases {

    private Releases() {}

    public static OperationState read(OperationState stored, boolean released) {
        Terms was = stored.terms;
        if (was.released() == released) {
            return stored;
        }
        OperationState op = stored.copy();
        op.terms = new Terms(
                was.kind(), was.amount(), was.route(), was.manualCapture(), was.createdAt(), was.expiresAt(), released);
        return op;
    }
}
