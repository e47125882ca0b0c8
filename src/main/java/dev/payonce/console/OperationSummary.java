package dev.payonce.console;

import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.Contradiction;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Mismatch;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Status;
import dev.payonce.machine.Terms;
import dev.payonce.operation.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sums up one operation. Whatever casts doubt on its status comes before that status.
 *
 * @param followUps of a payment, as far as they are known
 * @param resolvedBy the operator who resolved it by hand
 */
record OperationSummary(
        Operation row, List<Operation> followUps, @Nullable String resolvedBy) {

    private static final String LAST_KNOWN = "Last known:";

    /** Whether the provider's books say the opposite of its final status. */
    static boolean isContradicted(OperationState state) {
        return state.status().isFinal() && state.inEffect() != (state.status() == Status.SUCCEEDED);
    }

    StatusSummary summary() {
        OperationState state = row.state();
        boolean contradicted = isContradicted(state);
        StatusSummary summary = contradicted ? contradiction() : status();
        Mismatch mismatch = state.watch().mismatch();
        if (mismatch != null) {
            summary = contradicted ? summary.adding(other(mismatch)) : instead(summary, mismatch);
        }
        AttentionReason attention = state.attention();
        if (attention == null) {
            return isBeingChecked(state) && !summary.tone().warns()
                    ? summary.under(
                            Tone.DOUBT, "This may have changed, so Payonce is checking with the provider.", LAST_KNOWN)
                    : summary;
        }
        boolean told = switch (attention) {
            case CONTRADICTION -> contradicted;
            case MISMATCH -> mismatch != null;
            case REVERT_FAILED -> contradicted || RevertProgress.of(state).isUnderWay();
            default -> false;
        };
        if (told) {
            return state.status().isFinal() || attention == AttentionReason.MISMATCH
                    ? summary.atLeast(Tone.BAD)
                    : summary;
        }
        if (attention == AttentionReason.REVERT_FAILED && !state.status().isFinal() && mismatch == null) {
            return new StatusSummary(
                    Tone.BAD,
                    attention.message(),
                    "Payonce goes on listening for news from the provider, and sends no more reverts by itself.");
        }
        return summary.under(Tone.BAD, attention.message(), state.status().isFinal() ? LAST_KNOWN : "");
    }

    /** A revert that the provider shows is explained only by a full refund or cancellation. */
    private static boolean isBeingChecked(OperationState state) {
        boolean unexplained = state.watch().excusedAt() != null && state.terms().undoing() != Terms.Undoing.DONE;
        return state.status().isFinal() && (state.watch().suspectedAt() != null || unexplained);
    }

    private StatusSummary status() {
        OperationState state = row.state();
        StatusSummary plain = switch (state.status()) {
            case PENDING -> StatusWords.pending(state);
            case UNKNOWN -> StatusWords.unknown(state);
            case SUCCEEDED ->
                row.id().kind() == Kind.CHARGE
                        ? new PaidSummary(row, followUps).summary()
                        : StatusWords.followUpSucceeded(state);
            case FAILED -> StatusWords.failed(row);
        };
        if (resolvedBy != null && state.status().isFinal()) {
            return byHand(plain);
        }
        return state.contradiction() == null ? plain : plain.adding(Contradiction.CORRECTED.message());
    }

    private StatusSummary byHand(StatusSummary plain) {
        OperationState state = row.state();
        String who = "Operator " + resolvedBy + " resolved it by hand as " + state.status() + ".";
        if (state.status() == Status.FAILED) {
            return new StatusSummary(Tone.HUMAN, who, "");
        }
        // A success from before the provider's retry says nothing of that retry.
        boolean confirmed = state.attempt().seenSucceeded() && state.result().providerRetry() == null;
        String provider =
                confirmed ? "The provider has shown it as succeeded too." : "The provider has not confirmed it.";
        Tone tone = plain.tone() == Tone.GOOD && !confirmed ? Tone.HUMAN : plain.tone();
        return row.id().kind() == Kind.CHARGE
                ? new StatusSummary(tone, plain.headline(), plain.detail())
                        .adding(who)
                        .adding(provider)
                : new StatusSummary(tone, who, provider);
    }

    private StatusSummary contradiction() {
        OperationState state = row.state();
        if (state.inEffect() && row.id().kind() == Kind.CHARGE && !state.terms().isVerification()) {
            return chargedAfterFailure();
        }
        Contradiction how =
                state.inEffect() ? Contradiction.SUCCEEDED_AFTER_FAILURE : Contradiction.FAILED_AFTER_SUCCESS;
        long refunded = row.totals().refunded();
        return new StatusSummary(
                        Tone.DOUBT,
                        how.message(),
                        "The status stays " + state.status() + ", because a final status never changes.")
                .adding(
                        refunded == 0
                                ? ""
                                : Formats.money(refunded, state.terms().amount().code())
                                        + " was refunded all the same.")
                .adding(
                        state.isReserved()
                                ? "The provider may try it again by itself, so its order and amount stay taken until that works or you resolve it."
                                : "");
    }

    private StatusSummary chargedAfterFailure() {
        Terms terms = row.state().terms();
        String headline = "It failed, but the customer "
                + (row.state().attempt().seenSucceeded() ? "was" : "may have been") + " charged "
                + Formats.money(terms.amount()) + (terms.manualCapture() ? ", or has that on hold." : ".");
        RevertProgress revert = RevertProgress.of(row.state());
        if (revert.isUnderWay()) {
            return new StatusSummary(Tone.DOUBT, headline, "It is being reverted.");
        }
        return new StatusSummary(
                Tone.BAD,
                headline,
                terms.undoing() == Terms.Undoing.DISPUTED
                        ? "It is disputed, so Payonce does not give the money back as well."
                        : revert == RevertProgress.NOT_TRIED
                                ? "The customer has not got the money back."
                                : "Its reverts have failed, so the customer has not got the money back.");
    }

    /** Any words about money would name an amount that the provider denies. */
    private StatusSummary instead(StatusSummary summary, Mismatch mismatch) {
        String ours = row.status().isFinal()
                ? "Payonce has it as " + row.status() + ". The provider's records show what really moved."
                : summary.headline();
        return new StatusSummary(summary.tone().orWorse(Tone.DOUBT), other(mismatch), ours)
                .adding(mismatch.acknowledged() ? "An operator has acknowledged this." : "");
    }

    private String other(Mismatch mismatch) {
        return "The provider reports " + Formats.money(mismatch.amount()) + ", not "
                + Formats.money(row.state().terms().amount()) + ".";
    }
}
