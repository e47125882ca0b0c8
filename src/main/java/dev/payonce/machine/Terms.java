package dev.payonce.machine;

import dev.payonce.money.Money;
import java.time.Instant;
import java.util.List;

/**
 * What the machine needs to know of an operation and never changes.
 *
 * @param route the provider, then its fallbacks
 * @param released the client has cancelled the payment or refunded it in full, or is doing so
 */
public record Terms(
        Kind kind,
        Money amount,
        List<String> route,
        boolean manualCapture,
        Instant createdAt,
        Instant expiresAt,
        boolean released) {}
