package dev.payonce.provider.spi;

/** A webhook that is not acknowledged, so that a real provider sends it again. The message goes to the sender. */
public final class WebhookException extends RuntimeException {

    private final boolean forged;

    private WebhookException(String message, boolean forged) {
        super(message);
        this.forged = forged;
    }

    /** Answered with 401. */
    public static WebhookException forged(String why) {
        return new WebhookException(why, true);
    }

    /** Properly signed, but not safe to act on or to drop. Logged, and answered with 400. */
    public static WebhookException unreadable(String why) {
        return new WebhookException(why, false);
    }

    public boolean isForged() {
        return forged;
    }
}
