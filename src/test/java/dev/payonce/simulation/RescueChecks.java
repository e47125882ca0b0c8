package dev.payonce.simulation;

import static dev.payonce.simulation.Checks.require;

import dev.payonce.machine.Attempt;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Contradiction;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Failure;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Status;

/** Rule 16. An earlier attempt also gets all the checks of a failed payment. */
final class RescueChecks {

    private final History history;
    private final World world;

    RescueChecks(History history) {
        this.history = history;
        this.world = history.world;
    }

    /** Whether a routed payment may be charged elsewhere, though this entry was executed. */
    boolean isOver(Entry entry) {
        return history.routing != null
                && (entry.state == State.DECLINED || entry.state == State.REVERTED || entry.row.surprised);
    }

    /** The other providers' books must allow for this request, unless it only gets a stored answer. */
    void sending(Row row, Provider to) {
        if (row.kind != Kind.CHARGE || history.routing == null || row.excused || to.entry(row).executed) {
            return;
        }
        for (Provider other : history.providers) {
            Entry entry = other.entry(row);
            if (other != to && entry.state == State.DECLINED) {
                Decline.Category category = entry.decline.category();
                boolean allowed = entry.decline.retry() == Decline.Retry.NOW
                        || (category == Decline.Category.ISSUER_REFUSED && history.routing.rescuesIssuerRefused());
                require(allowed, "Rescued", row, "moves on after a decline that forbids it");
                require(!other.policy.can().prepare(), "Rescued", row, "moves on from a charge that can still be paid");
            }
            require(other == to || !entry.stands(), "Rescued", row, "moves on from a charge that stands");
        }
    }

    void committed(Row row, OperationState before) {
        OperationState op = row.op;
        if (row.isAttempt()) {
            row.learnFrom(history.rows.get(0));
            require(op.status() == Status.FAILED, "Rescued", row, "has not failed");
            return;
        }
        if (before.attempt().failure() != null && op.status().isFinal()) {
            world.saw(Sight.RESCUE_GIVEN_UP);
        }
        if (row.toldSucceeded && !row.excused && op.status() == Status.SUCCEEDED) {
            require(op.provider().equals(row.toldProvider), "True", row, "succeeds again at another provider");
        }
        if (op.attempt().hop() != before.attempt().hop() && op.sendAt() != null) {
            for (Revert round : before.reverts().rounds()) {
                boolean harmless = round.cause() == Revert.Cause.TIMEOUT || round.cause() == Revert.Cause.CLEAN_UP;
                require(harmless && round.type() == CallType.VOID, "Rescued", row, "moves on after the wrong revert");
            }
        }
    }

    /** In the end only the payment's own charge stands, or a person has been asked about the other. */
    void ended() {
        Row payment = history.rows.get(0);
        if (history.routing == null || payment.stored == null) {
            return;
        }
        for (Row attempt : history.attempts.values()) {
            if (attempt.stored != null) {
                attempt.learnFrom(payment);
                history.checks.ended(attempt);
                require(
                        !attempt.op.provider().equals(payment.op.provider()),
                        "Rescued",
                        attempt,
                        "is the payment's own");
                if (attempt.op.contradiction() == Contradiction.CORRECTED) {
                    world.saw(Sight.EARLIER_ATTEMPT_GIVEN_BACK);
                }
            }
        }
        if (!payment.op.status().isFinal()) {
            return;
        }
        for (Provider other : history.providers) {
            if (!other.name.equals(payment.op.provider())
                    && other.entry(payment).stands()) {
                Row attempt = history.attempts.get(payment.origin.id().attemptAt(other.name));
                boolean watched = attempt != null && attempt.stored != null;
                require(
                        watched || payment.askedAboutNews,
                        "Rescued",
                        payment,
                        "leaves a second charge that nobody sees");
            }
        }
        if (payment.op.status() == Status.SUCCEEDED) {
            payment.op.earlierAttempts().forEach(earlier -> seeRescue(payment, earlier));
        }
    }

    private void seeRescue(Row payment, Attempt earlier) {
        Failure.Code code = earlier.failure().code();
        if (code == Failure.Code.PROVIDER_UNAVAILABLE) {
            return;
        }
        boolean prepared = history.provider(payment.op.terms().route().get(earlier.hop()))
                .policy
                .can()
                .prepare();
        if (payment.op.reverts().lastNumber() >= 100) {
            world.saw(Sight.RESCUE_FOUND_AFTER_GAP); // a gap makes it skip that many rounds
        } else if (code == Failure.Code.DECLINED) {
            world.saw(prepared ? Sight.RESCUED_AFTER_CLOSING : Sight.RESCUED_AFTER_DECLINE);
        } else {
            world.saw(Sight.RESCUED_AFTER_VOID);
        }
    }
}
