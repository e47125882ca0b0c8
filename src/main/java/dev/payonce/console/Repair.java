package dev.payonce.console;

import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an admin can do to an operation, as the console offers it. */
enum Repair {
    RECONCILE("Ask the provider", "Payonce looks it up at the provider now, and acts on the answer as on any other."),
    REVERT(
            "Revert again",
            "Payonce starts a new round of reverts. If the provider confirms one, the customer gets the money back"
                    + " and the payment is FAILED."),
    RESOLVE(
            "Resolve by hand",
            "This moves no money. It sets a final status, which the client is told and which never changes."
                    + " Check the provider's own records first. If the provider is retrying it, the status stays:"
                    + " SUCCEEDED says that the retry worked, and FAILED releases the order and the amount."),
    ACKNOWLEDGE("Acknowledge", "This takes it off the attention queue. Its status and its money stay as they are.");

    private final String label;
    private final String effect;

    Repair(String label, String effect) {
        this.label = label;
        this.effect = effect;
    }

    static Repair named(String slug) {
        return Stream.of(values())
                .filter(repair -> repair.slug().equals(slug))
                .findAny()
                .orElseThrow(() -> Problem.notFound("action"));
    }

    public String slug() {
        return name().toLowerCase(Locale.ROOT);
    }

    String label(OperationState state) {
        return this == REVERT && state.revert() == null ? "Revert" : label;
    }

    public String effect() {
        return effect;
    }

    /** What the operator must know first. After an acknowledgement, nothing reminds anyone of money that is still wrong. */
    @Nullable
    String warning(Operation row) {
        OperationState state = row.state();
        boolean wrong = OperationSummary.isContradicted(state) || state.watch().mismatch() != null;
        return this == ACKNOWLEDGE && wrong
                ? StatusSummary.of(row).text()
                        + " Acknowledging does not put that right, and nothing will remind you of it."
                : null;
    }

    String done() {
        return switch (this) {
            case RECONCILE -> "The provider is being asked. Its answer will be in the timeline.";
            case REVERT -> "A new round of reverts has started. Its outcome will be in the timeline.";
            case RESOLVE -> "Resolved by hand.";
            case ACKNOWLEDGE -> "Acknowledged.";
        };
    }

    /** Only resolving asks for the status, and only acknowledging for the reason that was shown. */
    Input.Action action(Supplier<Status> status, Supplier<@Nullable AttentionReason> shown) {
        return switch (this) {
            case RECONCILE -> new Input.Reconcile();
            case REVERT -> new Input.RevertAgain();
            case RESOLVE -> new Input.Resolve(status.get());
            case ACKNOWLEDGE -> new Input.Acknowledge(shown.get());
        };
    }

    /** The API can revert any open charge, but one that is simply pending, as in a challenge, is there to be cancelled. */
    boolean isOffered(OperationState state) {
        return this != REVERT || state.status() != Status.PENDING || state.attention() != null;
    }

    /** Why it would be of no use now, though the API allows it. Without news, a provider's word is good for an hour. */
    @Nullable
    String advice(OperationState state, Instant now) {
        Revert round = state.revert();
        return this == REVERT
                        && round != null
                        && round.phase() == Revert.Phase.PROCESSING
                        && state.attention() != AttentionReason.OVERDUE
                        && now.isBefore(round.at().plus(Duration.ofHours(1)))
                ? "The provider is reverting it already."
                : null;
    }

    /** Whether an operator would look for it here, and so should be told why it is refused. */
    boolean isExpected(OperationState state) {
        return !state.status().isFinal()
                && this != ACKNOWLEDGE
                && (this != REVERT || state.terms().kind() == Kind.CHARGE);
    }
}
