package dev.payonce.machine;

import dev.payonce.money.Money;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the machine needs to know of an operation, and never changes itself.
 *
 * @param route the provider, then its fallbacks
 * @param routing null unless it is a payment whose route Payonce chose
 * @param savesMethod of a charge: the provider is asked to keep its payment method
 * @param undoing of a charge: how far anyone has got with cancelling it or refunding it in full
 * @param madeAtProvider Payonce did not ask for it
 */
public record Terms(
        Kind kind,
        Money amount,
        List<String> route,
        @Nullable Routing routing,
        boolean manualCapture,
        boolean savesMethod,
        Instant createdAt,
        Instant expiresAt,
        Undoing undoing,
        Withdrawal withdrawal,
        boolean madeAtProvider) {

    /** A provider may show a charge that its client has undone just like one that was reverted. */
    public enum Undoing {
        NONE,
        /** Nobody has, but the customer's bank has taken money back. */
        DISPUTED,
        UNDER_WAY,
        DONE;

        boolean hasBegun() {
            return this == UNDER_WAY || this == DONE;
        }
    }

    /** Of a new operation. */
    public Terms(
            Kind kind, Money amount, List<String> route, boolean manualCapture, Instant createdAt, Instant expiresAt) {
        this(
                kind,
                amount,
                route,
                null,
                manualCapture,
                false,
                createdAt,
                expiresAt,
                Undoing.NONE,
                Withdrawal.NONE,
                false);
    }

    public Terms saving(boolean saves) {
        return new Terms(
                kind,
                amount,
                route,
                routing,
                manualCapture,
                saves,
                createdAt,
                expiresAt,
                undoing,
                withdrawal,
                madeAtProvider);
    }

    public Terms with(Undoing now) {
        return new Terms(
                kind,
                amount,
                route,
                routing,
                manualCapture,
                savesMethod,
                createdAt,
                expiresAt,
                now,
                withdrawal,
                madeAtProvider);
    }

    public Terms with(Withdrawal now) {
        return new Terms(
                kind,
                amount,
                route,
                routing,
                manualCapture,
                savesMethod,
                createdAt,
                expiresAt,
                undoing,
                now,
                madeAtProvider);
    }

    public Terms routed(@Nullable Routing why) {
        return new Terms(
                kind,
                amount,
                route,
                why,
                manualCapture,
                savesMethod,
                createdAt,
                expiresAt,
                undoing,
                withdrawal,
                madeAtProvider);
    }

    public Terms asMadeAtProvider() {
        return new Terms(
                kind,
                amount,
                route,
                routing,
                manualCapture,
                savesMethod,
                createdAt,
                expiresAt,
                undoing,
                withdrawal,
                true);
    }

    /** For an attempt that this payment has moved on from. */
    Terms ofLeftAttempt() {
        return new Terms(kind, amount, route, manualCapture, createdAt, expiresAt);
    }

    /** Whether this is a charge that its client has withdrawn. */
    public boolean isWithdrawnCharge() {
        return withdrawal == Withdrawal.ASKED;
    }

    /** Whether this is the cancellation that withdraws one. */
    public boolean isWithdrawalRequest() {
        return kind == Kind.CANCELLATION && withdrawal != Withdrawal.NONE;
    }

    /** Whether this is a charge of nothing, which only checks a payment method and saves it. */
    public boolean isVerification() {
        return kind == Kind.CHARGE && amount.minor() == 0;
    }
}
