package dev.payonce.console;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Failure;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Result;
import dev.payonce.operation.Operation;
import org.jspecify.annotations.Nullable;

/** What each status means where nothing contradicts it. {@link PaidSummary} has a payment's success. */
final class StatusWords {

    private StatusWords() {}

    static StatusSummary pending(OperationState state) {
        if (state.isRechecking()) {
            return new StatusSummary(
                    Tone.DOUBT,
                    mayHaveHappened(state),
                    "The database may have lost part of its story, so the provider is asked first.");
        }
        Result.ProviderRetry retry = state.result().providerRetry();
        if (retry != null && retry.underWay()) {
            return new StatusSummary(Tone.DOUBT, "It failed at the provider, which may try it again by itself.", "");
        }
        if (state.terms().isWithdrawnCharge()) {
            return new StatusSummary(Tone.DOUBT, "It is being cancelled, and the provider may still carry it out.", "");
        }
        return new StatusSummary(Tone.PLAIN, waitingFor(state), "");
    }

    static StatusSummary unknown(OperationState state) {
        return RevertProgress.of(state).isUnderWay()
                ? new StatusSummary(
                        Tone.DOUBT,
                        "It is being reverted.",
                        mayHaveHappened(state) + " The provider has yet to confirm the revert.")
                : new StatusSummary(
                        Tone.DOUBT,
                        mayHaveHappened(state),
                        "Payonce is finding out. Do not send it again under another key.");
    }

    static StatusSummary followUpSucceeded(OperationState state) {
        String what = state.terms().isWithdrawalRequest()
                ? "The payment was cancelled before it was paid."
                : state.terms().madeAtProvider()
                        ? "It was made at the provider, outside Payonce."
                        : "The provider carried it out.";
        return new StatusSummary(Tone.GOOD, what, "");
    }

    static StatusSummary failed(Operation row) {
        Failure failure = requireNonNull(row.state().failure());
        String code = failure.providerCode();
        return new StatusSummary(Tone.PLAIN, failure.code().message(), code == null ? "" : "Its code was " + code + ".")
                .adding(advice(row.id().isAttempt() ? null : failure.decline()));
    }

    private static String mayHaveHappened(OperationState state) {
        return state.terms().kind() == Kind.CHARGE && !state.terms().isVerification()
                ? "The customer may have been charged."
                : "The provider may have carried it out.";
    }

    private static String waitingFor(OperationState state) {
        if (state.attempt().failure() != null) {
            return "Its attempt at this provider has failed, and it is about to try the next.";
        }
        if (state.terms().isWithdrawalRequest()) {
            return "It waits for the payment to end. It succeeds if the payment fails.";
        }
        CustomerAction action = state.action();
        if (action != null) {
            return action.offline()
                    ? "It waits for the customer to act outside the checkout, as by paying a voucher."
                    : "It waits for the customer to finish the bank's challenge.";
        }
        return state.sendAt() != null
                        && state.call() == null
                        && !state.attempt().acknowledged()
                ? "It waits to be sent to the provider."
                : "It waits for the provider.";
    }

    private static String advice(@Nullable Decline decline) {
        return decline == null
                ? ""
                : switch (decline.retry()) {
                    case NOW -> "It can be tried again at once.";
                    case LATER -> "It can be tried again later.";
                    case WITH_CUSTOMER -> "It can be tried again only with the customer.";
                    case NEVER -> "This card must never be tried again.";
                };
    }
}
