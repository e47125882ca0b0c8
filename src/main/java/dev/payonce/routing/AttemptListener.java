package dev.payonce.routing;

import dev.payonce.engine.OperationListener;
import dev.payonce.machine.Attempt;
import dev.payonce.machine.Failure;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Tells the router how each attempt at a payment has turned out, in the commit that first shows it. */
@Component
final class AttemptListener implements OperationListener {

    private final Router router;

    AttemptListener(Router router) {
        this.router = router;
    }

    @Override
    public void committed(Operation before, Operation after) {
        AttemptResult result = before.id().isPayment() ? resultOf(before.state(), after.state()) : null;
        if (result != null) {
            router.learn(RouteRequest.of(before.origin()), before.state().provider(), result);
        }
    }

    /** Of the attempt that was under way before. Null if that has no result yet, has had one, or says nothing of its provider. */
    static @Nullable AttemptResult resultOf(OperationState before, OperationState after) {
        boolean hadResult = before.status() != Status.PENDING
                || before.attempt().failure() != null
                || before.sends().firstSentAt() != null; // it has been in doubt
        if (hadResult || before.recheck() != null || after.terms().isWithdrawnCharge()) {
            return null;
        }
        AttemptResult result = outcome(before, after);
        return result != null && before.earlierAttempts().stream().anyMatch(AttemptListener::wasDeclined)
                ? result.afterDeclineElsewhere()
                : result;
    }

    private static @Nullable AttemptResult outcome(OperationState before, OperationState after) {
        boolean movedOn =
                after.earlierAttempts().size() > before.earlierAttempts().size();
        Attempt attempt =
                movedOn ? after.earlierAttempts().get(before.earlierAttempts().size()) : after.attempt();
        Failure failure = attempt.failure() == null ? after.failure() : attempt.failure();
        if (failure == null) {
            boolean timedOut = after.sends().firstSentAt() != null;
            return after.status() == Status.SUCCEEDED ? AttemptResult.APPROVED : timedOut ? AttemptResult.FAILED : null;
        }
        if (failure.decline() != null) {
            return AttemptResult.declined(failure.decline().category());
        }
        boolean wasCalled = before.sends().count() > 0;
        return failure.code() == Failure.Code.PROVIDER_UNAVAILABLE && wasCalled ? AttemptResult.FAILED : null;
    }

    private static boolean wasDeclined(Attempt earlier) {
        return earlier.failure() != null && earlier.failure().decline() != null;
    }
}
