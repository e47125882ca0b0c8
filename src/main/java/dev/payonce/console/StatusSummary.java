package dev.payonce.console;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.Contradiction;
import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Failure;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Revert;
import dev.payonce.operation.Operation;
import org.jspecify.annotations.Nullable;

/** Where an operation stands, in the words that one would give a colleague in support. */
record StatusSummary(Tone tone, String headline, String detail) {

    static StatusSummary of(Operation row) {
        OperationState state = row.state();
        StatusSummary plain = byStatus(row);
        Contradiction contradiction = state.contradiction();
        AttentionReason attention = state.attention();
        if (contradiction != null && (attention == null || attention == AttentionReason.CONTRADICTION)) {
            return new StatusSummary(
                    attention == null ? Tone.DOUBT : Tone.BAD,
                    contradiction.message(),
                    "The status stays " + state.status() + ", because a final status never changes."
                            + reservation(state));
        }
        if (attention == null) {
            return plain;
        }
        return new StatusSummary(
                Tone.BAD,
                attention.message(),
                contradiction != null
                        ? contradiction.message() + reservation(state)
                        : attention == AttentionReason.REVERT_FAILED
                                ? "Payonce goes on listening for news from the provider, and sends no more reverts by itself."
                                : plain.headline());
    }

    private static StatusSummary byStatus(Operation row) {
        OperationState state = row.state();
        return switch (state.status()) {
            case PENDING -> new StatusSummary(Tone.PLAIN, waitingFor(state), "");
            case UNKNOWN ->
                new StatusSummary(
                        Tone.DOUBT,
                        row.id().kind() == Kind.CHARGE
                                ? "The customer may have been charged."
                                : "The provider may have carried it out.",
                        isReverting(state)
                                ? "Payonce is reverting the charge."
                                : "Payonce is finding out. Do not send it again under another key.");
            case SUCCEEDED -> new StatusSummary(Tone.GOOD, success(row), "");
            case FAILED -> {
                Failure failure = requireNonNull(state.failure());
                String code = failure.providerCode();
                yield new StatusSummary(
                        Tone.PLAIN,
                        failure.code().message(),
                        ((code == null ? "" : "Its code was " + code + ". ")
                                        + advice(row.id().isAttempt() ? null : failure.decline()))
                                .strip());
            }
        };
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

    private static String reservation(OperationState state) {
        return state.isReserved()
                ? " The provider may try it again by itself, so its order and amount stay taken until that works or you resolve it."
                : "";
    }

    private static String waitingFor(OperationState state) {
        if (state.isRechecking()) {
            return "The database may have lost part of its story, so the provider is asked first.";
        }
        if (state.attempt().failure() != null) {
            return "Its attempt at this provider has failed, and it is about to try the next.";
        }
        if (isReverting(state)) {
            return "Payonce is reverting the charge.";
        }
        if (state.terms().isWithdrawalRequest()) {
            return "It waits for the payment to end. It succeeds if the payment fails.";
        }
        if (state.terms().isWithdrawnCharge()) {
            return "Its client wants it cancelled, and the provider may still carry it out.";
        }
        CustomerAction action = state.action();
        if (action != null) {
            return action.offline()
                    ? "It waits for the customer to act outside the checkout, as by paying a voucher."
                    : "It waits for the customer to finish the bank's challenge.";
        }
        if (state.sendAt() != null && state.call() == null) {
            return "It waits to be sent to the provider.";
        }
        return "It waits for the provider.";
    }

    private static boolean isReverting(OperationState state) {
        Revert round = state.revert();
        return round != null && (round.phase() == Revert.Phase.SENDING || round.phase() == Revert.Phase.PROCESSING);
    }

    private static String success(Operation row) {
        if (row.state().terms().isWithdrawalRequest()) {
            return "The payment was cancelled before it was paid.";
        }
        if (row.id().kind() != Kind.CHARGE) {
            return row.state().terms().madeAtProvider()
                    ? "It was made at the provider, outside Payonce."
                    : "The provider carried it out.";
        }
        if (row.state().terms().isVerification()) {
            return "The payment method was verified, and nothing was charged.";
        }
        String currency = row.origin().request().currency();
        if (row.captured() == 0 && row.totals().cancelled()) {
            return "It was cancelled, and the customer paid nothing.";
        }
        if (row.captured() == 0) {
            return Formats.money(row.state().terms().amount()) + " was authorized, and nothing has been captured.";
        }
        long disputed = row.totals().disputed();
        long refunded = row.totals().refunded();
        return "The customer paid " + Formats.money(row.captured(), currency)
                + (refunded == 0 ? "." : ", and got " + Formats.money(refunded, currency) + " back.")
                + (disputed == 0 ? "" : " Disputes take " + Formats.money(disputed, currency) + ".");
    }
}
