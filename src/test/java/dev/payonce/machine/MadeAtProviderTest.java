package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.refund;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Terms.Undoing;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** Rule 17. */
class MadeAtProviderTest {

    private static final Input UNDONE = new Input.UndoneAtProvider();

    @Test
    void itIsNeverLookedUpAndMayBePendingForTwoWeeks() {
        var refund = refund(REST).madeAtProvider();
        Instant made = refund.now;

        assertThat(refund.nextWake()).isEqualTo(made.plus(Duration.ofDays(14)));
        assertThat(refund.objection(new Input.Reconcile())).contains("made at the provider");
        refund.wake(refund.nextWake());

        refund.is(Status.PENDING).asksFor(AttentionReason.OVERDUE);
        assertThat(refund.op.calls().count()).isZero();
    }

    @Test
    void aLateFailureIsBelievedWithoutALookup() {
        var refund = refund(REST).madeAtProvider().hears(State.SUCCEEDED).hears(State.DECLINED);

        assertThat(refund.op.contradiction()).isEqualTo(Contradiction.FAILED_AFTER_SUCCESS);
        assertThat(refund.nextWake()).isNull();
    }

    @Test
    void aRefundOfEverythingTakesBackTheContradictionUnlessItFails() {
        var charge = reverted(State.REVERTED)
                .under(terms -> terms.with(Undoing.UNDER_WAY))
                .on(UNDONE);

        assertThat(charge.op.contradiction()).isEqualTo(Contradiction.CORRECTED);
        assertThat(charge.op.attention()).isNull();

        charge.under(terms -> terms.with(Undoing.NONE)).calls(LOOKUP, State.REVERTED);
        assertThat(charge.op.contradiction()).isEqualTo(Contradiction.FAILED_AFTER_SUCCESS);
    }

    @Test
    void aRefundOfAPartExplainsNothing() {
        reverted(State.REVERTED).on(UNDONE).asksFor(AttentionReason.CONTRADICTION);
    }

    @Test
    void noRefundExplainsAChargeThatWasDeclinedAfterAll() {
        reverted(State.DECLINED)
                .under(terms -> terms.with(Undoing.DONE))
                .on(UNDONE)
                .asksFor(AttentionReason.CONTRADICTION);
    }

    @Test
    void aPaymentThatFailedAsRevertedStaysWithoutMoney() {
        var charge = charge(NO_LOOKUP, Policy.OnTimeout.WAIT)
                .calls(SUBMIT, State.REVERTED)
                .under(terms -> terms.with(Undoing.DONE))
                .on(UNDONE);

        assertThat(charge.op.inEffect()).isFalse();
    }

    private static Scenario reverted(State shown) {
        return charge().calls(SUBMIT, State.SUCCEEDED)
                .hears(shown)
                .after(Duration.ofSeconds(1))
                .calls(LOOKUP, shown)
                .asksFor(AttentionReason.CONTRADICTION);
    }
}
