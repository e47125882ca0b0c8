package dev.payonce.machine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where rules 11 and 16 meet. A routed payment may have been rescued in time that the database has lost, so that the end
 * of its attempt is not its own. It is then looked for at its other candidates, and sent to none of them.
 */
final class GapRescues {

    private GapRescues() {}

    /** The first hop at which a rescue in this gap could have left the payment; null if there can have been none. */
    static @Nullable Integer firstHop(Transition op, Gap gap) {
        Integer earlier = op.recheck == null ? null : op.recheck.rescuedFromHop();
        if (op.terms.routing() == null
                || op.terms.route().size() == 1
                || !op.terms.expiresAt().isAfter(gap.from())) {
            return earlier;
        }
        // One that is younger than the gap may repeat a lost one, whose candidates were in another order.
        int first = op.terms.createdAt().isBefore(gap.from()) ? op.attempt.hop() : 0;
        return earlier == null ? first : Math.min(first, earlier);
    }

    static boolean arePossible(Transition op) {
        return op.recheck != null && candidates(op).findAny().isPresent();
    }

    /** The other hops to which a lost rescue may have taken the payment. */
    private static IntStream candidates(Transition op) {
        int end = op.terms.route().size();
        return IntStream.range(requireNonNullElse(requireNonNull(op.recheck).rescuedFromHop(), end), end)
                .filter(hop -> hop != op.attempt.hop() && !op.hasLeft(hop));
    }

    /** A decline that allows no rescue rules one out, unless a void may have been confirmed before that decline was heard of. */
    static boolean mayHaveHappened(Transition op, Failure failure, @Nullable Call source) {
        if (!arePossible(op)) {
            return false;
        }
        boolean lastWord =
                (source != null && source.type() == CallType.LOOKUP) || op.policy.onTimeout() == Policy.OnTimeout.WAIT;
        return failure.code() != Failure.Code.DECLINED
                || requireNonNull(op.terms.routing()).rescuesAfter(failure.decline())
                || !lastWord;
    }

    /** A provider can confirm the void of a charge that it never got, and show nothing of it later. A prepared one shows. */
    static boolean mayHaveFenced(Transition op) {
        return arePossible(op)
                && op.policy.onTimeout() != Policy.OnTimeout.WAIT
                && !op.policy.can().prepare();
    }

    /**
     * A candidate with no lookup will not say again that it took the money. So its word counts before the known attempt has ended,
     * unless that attempt has a success or a revert to follow up.
     */
    static boolean isShownAt(Transition op, int hop, ProviderStatus status) {
        return candidates(op).anyMatch(other -> other == hop)
                && !op.policyAt(hop).can().lookup()
                && (status.is(ProviderStatus.State.SUCCEEDED) || status.is(ProviderStatus.State.RETRYING))
                && !op.attempt.seenSucceeded()
                && op.reverts.latest() == null;
    }

    static void searchIfAttemptEnded(Transition op) {
        if (!op.isBetweenAttempts() || !arePossible(op)) {
            return;
        }
        Recheck recheck = requireNonNull(op.recheck);
        Attempts.leave(op);
        if (recheck.restored()) {
            op.reverts = op.reverts.afterGap();
        }
        op.recheck = recheck.ofOthers(op.terms.route().size() - 1);
        Rechecking.askFrom(op, op.recheck.firstHop());
    }
}
