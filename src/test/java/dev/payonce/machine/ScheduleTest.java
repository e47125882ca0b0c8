package dev.payonce.machine;

import static dev.payonce.machine.CallType.COMPLETE;
import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.CHALLENGE;
import static dev.payonce.machine.Scenario.IRREVERSIBLE;
import static dev.payonce.machine.Scenario.NOT_IDEMPOTENT;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.PAST_THE_WINDOW;
import static dev.payonce.machine.Scenario.REFUSED;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.chargeWithFallback;
import static dev.payonce.machine.Scenario.refund;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** When, and in which lane, an operation next needs a worker. */
class ScheduleTest {

    private static final Duration SECOND = Duration.ofSeconds(1);

    @Test
    void onlyAChargesRepeatsDrawOnTheBudgetAndRepeatsBackOff() {
        var payment = charge(REST, WAIT);
        assertThat(payment.schedule().lane()).isEqualTo(Lane.FIRST);

        payment.calls(SUBMIT, TIMEOUT).wakesIn(SECOND).calls(SUBMIT, TIMEOUT).wakesIn(SECOND.multipliedBy(2));

        assertThat(payment.schedule().lane()).isEqualTo(Lane.REPEAT);
        assertThat(payment.op.sendAt()).isEqualTo(payment.nextWake());
        assertThat(refund(REST).calls(SUBMIT, TIMEOUT).schedule().lane()).isEqualTo(Lane.FOLLOW_UP);
    }

    @Test
    void aCompletionBacksOffAndIsNotStoppedByAPause() {
        var reply = new Challenge.Reply("result=1", null);
        var payment = charge(NO_LOOKUP, WAIT).calls(SUBMIT, CHALLENGE).on(new Input.CustomerReturned(reply));

        assertThat(payment.op.reply()).isEqualTo(reply);
        assertThat(payment.calls(COMPLETE, TIMEOUT).wakesIn(SECOND).schedule().lane())
                .isEqualTo(Lane.FOLLOW_UP);
    }

    @Test
    void aRepeatThatWouldComeTooLateIsGivenUpAtOnce() {
        charge().expiringIn(SECOND).starts(SUBMIT).after(SECOND).gets(REFUSED).hasFailed(Failure.Code.EXPIRED);
    }

    @Test
    void aQueuedChargeWithAFallbackIsReviewedLessOftenTheLongerItWaits() {
        var payment = chargeWithFallback(REST).expiringIn(Duration.ofHours(1));
        var alone = charge().expiringIn(Duration.ofHours(1));

        assertThat(payment.schedule().timerAt()).isEqualTo(payment.now.plus(SECOND));
        assertThat(payment.after(Duration.ofSeconds(20)).schedule().timerAt()).isEqualTo(payment.now.plusSeconds(10));
        assertThat(alone.schedule().timerAt()).isEqualTo(alone.op.terms().expiresAt());
    }

    @Test
    void aCallThatNeverLeftIsDueAgainAndDoesNotCount() {
        var reverting = charge(REST, REVERT).calls(SUBMIT, TIMEOUT).starts(VOID).withholds();
        assertThat(reverting.op.revert().calls()).isZero();

        var polling = charge().calls(SUBMIT, State.PENDING)
                .calls(LOOKUP, State.PENDING)
                .starts(LOOKUP)
                .withholds()
                .wakesIn(Duration.ZERO);
        assertThat(polling.op.polls().count()).isOne();
    }

    @Test
    void whatTheWindowWillSettleIsLookedUpJustAfterIt() {
        List<Scenario> waiting = List.of(
                charge(NOT_IDEMPOTENT, WAIT).calls(SUBMIT, TIMEOUT).times(2, LOOKUP, TIMEOUT),
                refund(REST).restoredAfter(SECOND).after(Duration.ofMinutes(1)).times(2, LOOKUP, TIMEOUT),
                charge().restoredAfter(SECOND)
                        .after(Duration.ofMinutes(1))
                        .times(2, LOOKUP, new Outcome.Answered(view(State.SUCCEEDED))));

        assertThat(waiting)
                .allSatisfy(one -> assertThat(one.schedule().recoverAt())
                        .isEqualTo(one.op.calls().landsUntil().plus(Duration.ofMinutes(1))));
        charge().calls(SUBMIT, State.PENDING)
                .times(2, LOOKUP, new Outcome.Answered(view(State.PENDING)))
                .wakesIn(Duration.ofMinutes(4));
    }

    @Test
    void newsThatOnlyALookupCanJudgeIsLookedUpAtOnce() {
        charge().calls(SUBMIT, State.DECLINED).hears(State.SUCCEEDED).wakesIn(Duration.ZERO);
        charge().calls(SUBMIT, CHALLENGE).hears(State.PENDING).wakesIn(Duration.ZERO);
        charge(REST, REVERT).calls(SUBMIT, TIMEOUT).calls(VOID, IRREVERSIBLE).wakesIn(Duration.ZERO);
    }

    @Test
    void withNoLookupOnlyAChargeThatTheProviderIsWorkingOnGetsTwoWeeks() {
        var pending = charge(NO_LOOKUP, WAIT).calls(SUBMIT, State.PENDING);
        var retrying = charge(NO_LOOKUP, WAIT)
                .calls(SUBMIT, TIMEOUT)
                .hears(State.RETRYING)
                .hears(State.SUCCEEDED)
                .on(new Input.Acknowledge(null));
        var repeating = charge(NO_LOOKUP, WAIT).expiringIn(Duration.ofHours(2)).calls(SUBMIT, TIMEOUT);
        var reverting = charge(NO_LOOKUP, REVERT).calls(SUBMIT, TIMEOUT);
        var silent = charge(NO_LOOKUP, WAIT).times(3, SUBMIT, TIMEOUT);

        assertThat(List.of(pending, retrying, repeating, reverting))
                .map(one -> Duration.between(
                                one.op.terms().createdAt(), one.schedule().timerAt())
                        .toHours())
                .containsExactly(14 * 24L, 1L, 1L, 1L);
        assertThat(silent.nextWake()).isEqualTo(silent.op.calls().landsUntil());
    }

    @Test
    void attentionForWaitingEndsWhenTheProviderTurnsOutToBeAtWork() {
        charge(NO_LOOKUP, WAIT)
                .times(3, SUBMIT, TIMEOUT)
                .after(PAST_THE_WINDOW)
                .wake(Instant.EPOCH)
                .asksFor(AttentionReason.OVERDUE)
                .hears(State.PENDING)
                .asksFor(null);
        charge().restoredAfter(SECOND)
                .after(Duration.ofHours(2))
                .calls(LOOKUP, TIMEOUT)
                .asksFor(AttentionReason.DATABASE_GAP)
                .calls(LOOKUP, State.PENDING)
                .asksFor(null);
    }
}
