package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.PAST_THE_WINDOW;
import static dev.payonce.machine.Scenario.RECEIPT;
import static dev.payonce.machine.Scenario.REFUSED;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.refund;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Policy.OnTimeout;
import dev.payonce.machine.ProviderStatus.State;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Rule 18. */
class ReportedTest {

    private static final Input ROW = new Input.Settled("acme", "id_1");

    @Test
    void aChargeThatSavesItsMethodIsLookedUpAtOnceForTheToken() {
        for (boolean saves : new boolean[] {true, false}) {
            Scenario payment = charge().under(terms -> terms.saving(saves))
                    .calls(SUBMIT, TIMEOUT)
                    .on(new Input.Settled("acme", "id_1"))
                    .is(Status.SUCCEEDED);

            assertThat(payment.nextWake().equals(payment.now)).isEqualTo(saves);
        }
    }

    @Test
    void aRowSettlesAChargeInDoubtAndGivesItItsId() {
        var payment =
                charge(NO_LOOKUP, OnTimeout.WAIT).times(3, SUBMIT, TIMEOUT).after(PAST_THE_WINDOW);
        payment.wake(payment.now).asksFor(AttentionReason.OVERDUE);

        payment.on(ROW).is(Status.SUCCEEDED).asksFor(null).rests();

        assertThat(payment.op.providerId()).isEqualTo("id_1");
        assertThat(payment.events).containsExactly(EventKind.UNKNOWN, EventKind.SUCCEEDED);
    }

    @Test
    void aRowSettlesARefundThatHasOnlyAReceipt() {
        refund(NO_LOOKUP).calls(SUBMIT, State.PENDING).on(ROW).is(Status.SUCCEEDED);
    }

    @Test
    void aFalseRowIsFoundOutWhereThereIsALookup() {
        charge().calls(SUBMIT, TIMEOUT)
                .on(ROW)
                .is(Status.SUCCEEDED)
                .after(PAST_THE_WINDOW)
                .calls(LOOKUP, State.NOT_FOUND)
                .has(Contradiction.FAILED_AFTER_SUCCESS);
    }

    @Test
    void afterARevertMayHaveArrivedARowOnlyPromptsALookup() {
        charge(REST, OnTimeout.REVERT)
                .calls(SUBMIT, TIMEOUT)
                .times(4, VOID, TIMEOUT)
                .on(ROW)
                .is(Status.UNKNOWN)
                .wakesIn(Duration.ZERO)
                .calls(LOOKUP, State.REVERTED)
                .hasFailed(Failure.Code.REVERTED);
    }

    @Test
    void withNoLookupItThenChangesNothing() {
        var payment = charge(NO_LOOKUP, OnTimeout.REVERT).calls(SUBMIT, TIMEOUT).starts(VOID);
        changesNothing(payment, ROW);
        changesNothing(payment.gets(RECEIPT), ROW);
    }

    @Test
    void aRevertThatNeverLeftDoesNotStandInTheWay() {
        charge(NO_LOOKUP, OnTimeout.REVERT)
                .calls(SUBMIT, TIMEOUT)
                .calls(VOID, REFUSED)
                .on(ROW)
                .is(Status.SUCCEEDED)
                .rests();
    }

    @Test
    void anOperatorsRevertDoes() {
        changesNothing(charge(NO_LOOKUP, OnTimeout.WAIT).calls(SUBMIT, TIMEOUT).on(new Input.RevertAgain()), ROW);
    }

    @Test
    void afterAGapItSettlesOnlyWhatCannotHaveBeenReverted() {
        Duration gap = Duration.ofMinutes(10);
        charge(NO_LOOKUP, OnTimeout.WAIT)
                .starts(SUBMIT)
                .restoredAfter(gap)
                .on(ROW)
                .is(Status.SUCCEEDED);
        changesNothing(charge(NO_LOOKUP, OnTimeout.REVERT).starts(SUBMIT).restoredAfter(gap), ROW);
    }

    @Test
    void aFailedPaymentIsNotEvenLookedUp() {
        changesNothing(charge().calls(SUBMIT, State.DECLINED), ROW);
    }

    @Test
    void aRowProvesNothingOfWhatItCannotBeAbout() {
        changesNothing(charge(), ROW);
        changesNothing(charge().manual().calls(SUBMIT, TIMEOUT), ROW);
        changesNothing(charge().calls(SUBMIT, TIMEOUT), new Input.Settled("backup", "id_1"));
        changesNothing(
                charge(NO_LOOKUP, OnTimeout.WAIT).calls(SUBMIT, State.PENDING), new Input.Settled("acme", "id_2"));
    }

    @Test
    void aRowMayBeOlderThanAFailureThatTheProviderRetries() {
        changesNothing(refund(NO_LOOKUP).calls(SUBMIT, State.PENDING).hears(State.RETRYING), ROW);
    }

    private static void changesNothing(Scenario scenario, Input row) {
        OperationState before = scenario.op;
        assertThat(scenario.on(row).op).isEqualTo(before);
    }
}
