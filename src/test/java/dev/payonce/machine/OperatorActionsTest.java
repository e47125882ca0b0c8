package dev.payonce.machine;

import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.PREPARE;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.PAST_THE_WINDOW;
import static dev.payonce.machine.Scenario.PREPARES;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.refund;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import org.junit.jupiter.api.Test;

/** Operators' actions. */
class OperatorActionsTest {

    private static final Input.Action FAIL = new Input.Resolve(Status.FAILED);
    private static final Input.Action RECONCILE = new Input.Reconcile();
    private static final Input.Action REVERT_AGAIN = new Input.RevertAgain();
    private static final Input.Action ACKNOWLEDGE = new Input.Acknowledge(null);

    private final Scenario stuck = charge(REST, REVERT).calls(SUBMIT, TIMEOUT).times(4, VOID, TIMEOUT);

    @Test
    void resolvingWaitsUntilNoRequestCanLand() {
        assertThat(charge().starts(SUBMIT).objection(FAIL)).contains("in flight");
        assertThat(stuck.objection(FAIL)).contains("may still land");
        stuck.on(FAIL)
                .is(Status.UNKNOWN)
                .after(PAST_THE_WINDOW)
                .on(FAIL)
                .hasFailed(Failure.Code.RESOLVED_BY_OPERATOR)
                .asksFor(null);
    }

    @Test
    void aWrongResolutionIsFoundOut() {
        stuck.after(PAST_THE_WINDOW)
                .on(new Input.Resolve(Status.SUCCEEDED))
                .calls(LOOKUP, State.REVERTED)
                .is(Status.SUCCEEDED)
                .has(Contradiction.FAILED_AFTER_SUCCESS);
    }

    @Test
    void aFinalStatusCanBeNeitherResolvedNorReverted() {
        var paid = charge().calls(SUBMIT, State.SUCCEEDED);
        assertThat(paid.objection(FAIL)).contains("never changes");
        assertThat(paid.objection(REVERT_AGAIN)).contains("Refund it");
    }

    @Test
    void whatWasNeverSentCannotHaveSucceeded() {
        assertThat(charge().objection(new Input.Resolve(Status.SUCCEEDED))).contains("Nothing has reached");
    }

    @Test
    void revertingAgainStartsOneNewRound() {
        assertThat(stuck.on(REVERT_AGAIN).objection(REVERT_AGAIN)).contains("under way");
        stuck.calls(VOID, State.REVERTED).hasFailed(Failure.Code.REVERTED);
    }

    @Test
    void onlyAChargeCanBeReverted() {
        assertThat(refund(REST).calls(SUBMIT, TIMEOUT).objection(REVERT_AGAIN)).contains("Only a charge");
    }

    @Test
    void reconcilingAsksAtOnceWhereThereIsALookup() {
        assertThat(stuck.on(RECONCILE).schedule().recoverAt()).isEqualTo(stuck.now);
        assertThat(charge(NO_LOOKUP, WAIT).calls(SUBMIT, TIMEOUT).objection(RECONCILE))
                .contains("no status lookup");
    }

    @Test
    void aChargeThatNeverGotAHandleIsNeverLookedUp() {
        var payment = charge(PREPARES, WAIT)
                .calls(PREPARE, TIMEOUT)
                .on(FAIL)
                .is(Status.FAILED)
                .rests();
        assertThat(payment.objection(RECONCILE)).contains("Nothing has reached");
    }

    @Test
    void acknowledgingClearsANoticeButNotAStuckRevert() {
        charge().calls(SUBMIT, State.SUCCEEDED)
                .on(new Input.Notice("dispute"))
                .asksFor(AttentionReason.NOTICE)
                .on(ACKNOWLEDGE)
                .asksFor(null);
        assertThat(stuck.objection(ACKNOWLEDGE)).contains("still open");
        stuck.on(new Input.Notice("dispute")).on(ACKNOWLEDGE).asksFor(AttentionReason.REVERT_FAILED);
    }

    @Test
    void eachRefusalSaysWhy() {
        var noticed = charge().calls(SUBMIT, State.SUCCEEDED).on(new Input.Notice("a dispute"));

        assertThat(charge().objection(new Input.Reconcile())).contains("Nothing has reached");
        assertThat(charge().calls(SUBMIT, State.PENDING).objection(new Input.Reconcile()))
                .isNull();
        assertThat(charge().objection(new Input.Resolve(Status.PENDING))).contains("SUCCEEDED or FAILED");
        assertThat(charge().objection(new Input.RevertAgain())).contains("Resolve it as FAILED");
        assertThat(charge().calls(SUBMIT, State.DECLINED).objection(new Input.RevertAgain()))
                .contains("no charge is known");
        assertThat(charge().objection(new Input.Acknowledge(null))).contains("not asking");
        assertThat(noticed.objection(new Input.Acknowledge(AttentionReason.OVERDUE)))
                .contains("another reason", "did not ask for");
        assertThat(noticed.objection(new Input.Acknowledge(AttentionReason.NOTICE)))
                .isNull();
    }
}
