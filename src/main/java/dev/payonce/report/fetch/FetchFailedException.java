package dev.payonce.report.fetch;

/** A fetch that is to be tried again later. The message quotes nothing that was sent or received. */
final class FetchFailedException extends Exception {

    FetchFailedException(String cause) {
        super(cause);
    }
}
