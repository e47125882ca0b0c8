package dev.payonce.provider.stripe;

/** An object that is about something else, or has a status or amount that we cannot read. It proves nothing. */
final class UnreadableObjectException extends RuntimeException {

    static void throwUnless(boolean readable) {
        if (!readable) {
            throw new UnreadableObjectException();
        }
    }
}
