package dev.payonce.machine;

import dev.payonce.money.Money;
import org.jspecify.annotations.Nullable;

/**
 * What a provider says of an operation.
 *
 * @param amount in ISO minor units; null where the provider names none
 * @param providerId the provider's own id for the operation (for a revert: for the charge)
 * @param code the provider's reason for a decline
 * @param decline what that reason means. Without it, {@code code} is read as {@link Decline#ofCode} reads it
 * @param action what the customer must do, for as long as the provider waits for them
 * @param captured the provider vouches that the money is taken, so that no void can undo it
 * @param retried the provider says that this is the outcome of its own retry, after {@link State#RETRYING}
 * @param revert which revert it is about, where the provider says
 */
public record ProviderStatus(
        State state,
        @Nullable Money amount,
        @Nullable String providerId,
        @Nullable String code,
        @Nullable Decline decline,
        @Nullable CustomerAction action,
        boolean captured,
        boolean retried,
        RevertName revert,
        MethodDetails method) {

    /** Where the operation stands in the provider's books. */
    public enum State {
        NOT_FOUND,
        /** Prepared, but never submitted. */
        NOT_STARTED,
        PENDING,
        SUCCEEDED,
        DECLINED,
        /** It had succeeded, moving the money then failed, and the provider may try that again by itself. */
        RETRYING,
        REVERTING,
        REVERTED
    }

    public static ProviderStatus of(State state) {
        return of(state, null, null);
    }

    public static ProviderStatus of(State state, @Nullable Money amount, @Nullable String providerId) {
        return new ProviderStatus(
                state, amount, providerId, null, null, null, false, false, RevertName.NONE, MethodDetails.NONE);
    }

    public ProviderStatus withCode(@Nullable String reason) {
        return new ProviderStatus(
                state, amount, providerId, reason, decline, action, captured, retried, revert, method);
    }

    public ProviderStatus withDecline(@Nullable Decline meaning) {
        return new ProviderStatus(state, amount, providerId, code, meaning, action, captured, retried, revert, method);
    }

    public ProviderStatus withRedirect(@Nullable String url) {
        return withAction(url == null ? null : CustomerAction.redirect(url));
    }

    public ProviderStatus withAction(@Nullable CustomerAction next) {
        return new ProviderStatus(state, amount, providerId, code, decline, next, captured, retried, revert, method);
    }

    public ProviderStatus withMethod(MethodDetails details) {
        return new ProviderStatus(state, amount, providerId, code, decline, action, captured, retried, revert, details);
    }

    public ProviderStatus asCaptured() {
        return new ProviderStatus(state, amount, providerId, code, decline, action, true, retried, revert, method);
    }

    public ProviderStatus asRetried() {
        return new ProviderStatus(state, amount, providerId, code, decline, action, captured, true, revert, method);
    }

    public ProviderStatus by(RevertName name) {
        return new ProviderStatus(state, amount, providerId, code, decline, action, captured, retried, name, method);
    }

    /** What its decline of a charge means. A reason that nobody knows counts as the issuer's refusal. */
    public Decline meaning() {
        return decline != null ? decline : Decline.ofCode(code).orElse(Decline.of(Decline.Category.ISSUER_REFUSED));
    }

    public boolean isAbsent() {
        return state == State.NOT_FOUND || state == State.NOT_STARTED;
    }

    boolean is(State other) {
        return state == other;
    }

    boolean hasEnded() {
        return state == State.DECLINED || state == State.REVERTED;
    }
}
