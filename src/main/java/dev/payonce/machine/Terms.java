package dev.payonce.machine;

import dev.payonce.money.Money;
import java.time.Instant;
import java.util.List;

/**
 * What the machine needs to know of an operation, and never changes itself.
 *
 * @param route the provider, then its fallbacks
 * @param undoing of a charge: how far its client has got with cancelling it or refunding it in full
 */
public record Terms(
        Kind kind,
        Money amount,
        List<String> route,
        boolean manualCapture,
        Instant createdAt,
        Instant expiresAt,
        Undoing undoing) {

    /** A provider may show a charge that its client has undone just like one that was reverted. */
    public enum Undoing {
        NONE,
        UNDER_WAY,
        DONE
    }

    /** Of a new operation. */
    public Terms(
            Kind kind, Money amount, List<String> route, boolean manualCapture, Instant createdAt, Instant expiresAt) {
        this(kind, amount, route, manualCapture, createdAt, expiresAt, Undoing.NONE);
    }

    public Terms with(Undoing now) {
        return new Terms(kind, amount, route, manualCapture, createdAt, expiresAt, now);
    }
}
