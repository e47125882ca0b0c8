package dev.payonce.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Policy.OnTimeout;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.money.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One operation, played by hand. Calls time out after 10 s, the window is 5 minutes, and there are 3 attempts and 3
 * revert retries. Delays double without jitter: from 1 s for retries and reverts, and from 1 minute for polls.
 */
final class Scenario implements Accounts {

    static final Capabilities REST = new Capabilities(Duration.ofDays(1), true, false, false, false);
    static final Capabilities NOT_IDEMPOTENT = new Capabilities(Duration.ZERO, true, false, false, false);
    static final Capabilities PREPARES = new Capabilities(Duration.ofDays(1), true, true, true, false);
    static final Capabilities NO_LOOKUP = new Capabilities(Duration.ofDays(7), false, false, true, true);

    static final Money AMOUNT = Money.of(1000, "EUR");
    static final Duration WINDOW = Duration.ofMinutes(5);
    static final Duration PAST_THE_WINDOW = Duration.ofMinutes(6);

    static final Outcome TIMEOUT = new Outcome.Ambiguous("timeout", null, false);
    static final Outcome REFUSED = new Outcome.NotExecuted("connection refused", null);
    static final Outcome REJECTED = new Outcome.Rejected("invalid");
    static final Outcome IRREVERSIBLE = new Outcome.Irreversible("not_revertible");
    static final Outcome RECEIPT = new Outcome.Answered(ProviderStatus.of(State.REVERTING));

    static final ProviderStatus CHALLENGE = view(State.PENDING).withRedirect("https://bank.example/challenge");

    final List<EventKind> events = new ArrayList<>();
    final List<OperationState> leftAttempts = new ArrayList<>();
    final Map<String, Gate.Admission> gates = new HashMap<>();
    Instant now = Instant.parse("2030-01-01T00:00:00Z");
    OperationState op;

    final Set<String> removed = new HashSet<>();

    String key;
    boolean keyVerified;

    /** Set for a provider whose capabilities differ from the others'. */
    final Map<String, Capabilities> unlike = new HashMap<>();

    private final Machine machine;

    Scenario(Kind kind, Capabilities can, OnTimeout onTimeout, boolean keepsCaptured, String... route) {

        machine = new Machine(
                (provider, manualCapture) -> removed.contains(provider)
                        ? Policy.UNCONFIGURED
                        : policy(unlike.getOrDefault(provider, can), onTimeout, keepsCaptured),
                this);
        op = machine.open(new Terms(kind, AMOUNT, List.of(route), false, now, now.plusSeconds(60)), null);
    }

    static Scenario charge() {
        return charge(REST, OnTimeout.RETRY_THEN_REVERT);
    }

    static Scenario charge(Capabilities can, OnTimeout onTimeout) {
        return new Scenario(Kind.CHARGE, can, onTimeout, false, "acme");
    }

    static Scenario chargeWithFallback(Capabilities can) {
        return new Scenario(Kind.CHARGE, can, OnTimeout.RETRY_THEN_REVERT, false, "acme", "backup");
    }

    /** A payment whose candidates, in this order, are acme, backup and third. */
    static Scenario routed(Capabilities can, OnTimeout onTimeout) {
        return new Scenario(Kind.CHARGE, can, onTimeout, false, "acme", "backup", "third")
                .under(terms -> terms.routed(new Routing("rule", "First in order.", false)));
    }

    static Scenario refund(Capabilities can) {
        return new Scenario(Kind.REFUND, can, OnTimeout.REVERT, false, "acme");
    }

    static ProviderStatus view(State state) {
        return state == State.NOT_FOUND ? ProviderStatus.of(state) : ProviderStatus.of(state, AMOUNT, "id_1");
    }

    /** Follows the schedule to the next call, which must be of this type, and leaves it in flight. */
    Scenario starts(CallType type) {
        int callsBefore = op.calls().count();
        for (int wakes = 0; op.calls().count() == callsBefore; wakes++) {
            assertThat(wakes).as("wakes without a call").isLessThan(100);
            assertThat(nextWake()).as("the next wake, for a %s", type).isNotNull();
            wake(nextWake());
        }
        assertThat(op.call().type()).isEqualTo(type);
        return this;
    }

    Scenario gets(Outcome outcome) {
        now = now.plusMillis(1);
        return on(new Input.Returned(op.call().number(), outcome));
    }

    Scenario calls(CallType type, Outcome outcome) {
        return starts(type).gets(outcome);
    }

    Scenario calls(CallType type, ProviderStatus answer) {
        return calls(type, new Outcome.Answered(answer));
    }

    Scenario calls(CallType type, State answer) {
        return calls(type, view(answer));
    }

    Scenario times(int times, CallType type, Outcome outcome) {
        for (int i = 0; i < times; i++) {
            calls(type, outcome);
        }
        return this;
    }

    /** Begins again, as an operation that Payonce did not ask for. */
    Scenario madeAtProvider() {
        op = machine.openMadeAtProvider(op.terms().asMadeAtProvider(), "id_1");
        return this;
    }

    Scenario hears(State state) {
        return on(new Input.Seen(view(state)));
    }

    Scenario on(Input what) {
        return commit(machine.on(op, what, now));
    }

    /** Moves the clock with no worker looking. */
    Scenario after(Duration time) {
        now = now.plus(time);
        return this;
    }

    Scenario wake(Instant at) {
        now = Times.notBefore(at, now);
        return commit(machine.advance(op, now, new FixedGate(gates)));
    }

    /** Null if nothing is left to do. */
    Instant nextWake() {
        Schedule schedule = schedule();
        return Stream.of(schedule.sendAt(), schedule.recoverAt(), schedule.timerAt())
                .reduce(null, Times::earlier);
    }

    Schedule schedule() {
        return machine.schedule(op, now);
    }

    /** The attempts that it has left, as they are stored again after a gap. */
    List<OperationState> reopenLeftAttempts() {
        return machine.reopenLeftAttempts(op, now);
    }

    String objection(Input.Action action) {
        return machine.objection(op, action, now);
    }

    Scenario is(Status status) {
        assertThat(op.status()).isEqualTo(status);
        return this;
    }

    Scenario hasFailed(Failure.Code code) {
        assertThat(is(Status.FAILED).op.failure().code()).isEqualTo(code);
        return this;
    }

    Scenario asksFor(AttentionReason attention) {
        assertThat(op.attention()).isEqualTo(attention);
        return this;
    }

    Scenario has(Contradiction contradiction) {
        assertThat(op.contradiction()).isEqualTo(contradiction);
        return this;
    }

    Scenario wakesIn(Duration time) {
        assertThat(nextWake()).isEqualTo(now.plus(time));
        return this;
    }

    /** The call in flight was committed, but came too late to start. */
    Scenario withholds() {
        return on(new Input.Withheld(op.call().number()));
    }

    Scenario hears(ProviderStatus status) {
        return on(new Input.Seen(status));
    }

    Scenario rests() {
        assertThat(nextWake()).isNull();
        return this;
    }

    private Scenario commit(Step step) {
        OperationState next = step.state();
        if (step.leftAttempt() != null) {
            leftAttempts.add(step.leftAttempt());
        }
        events.addAll(next.eventsSince(op));
        op = next;
        return this;
    }

    private static Policy.Backoff doubling(IntFunction<Duration> unit) {
        return calls -> unit.apply(1 << Math.min(calls - 1, 20));
    }

    /** The same request, made anew after a gap that lost the last minute. */
    Scenario mayBeRepeat() {
        return mayBeRepeatAfter(Duration.ofSeconds(30));
    }

    /** The same, this long after the gap's end. */
    Scenario mayBeRepeatAfter(Duration time) {
        op = machine.open(op.terms(), new Gap(now.minusSeconds(60), now.minus(time)));
        return this;
    }

    /** The same request, made anew an hour after a gap, when this provider has reported it. */
    Scenario reportedBy(String provider) {
        op = machine.openReported(op.terms(), new Gap(Instant.EPOCH, now.minus(Duration.ofHours(1))), provider);
        return this;
    }

    /** This row is what a restore brings back, this much later. */
    Scenario restoredAfter(Duration time) {
        var gap = new Gap(now, now.plus(time));
        return after(time).on(new Input.Restored(gap));
    }

    Scenario expiringIn(Duration time) {
        Terms was = op.terms();
        op = op.under(new Terms(was.kind(), was.amount(), was.route(), false, was.createdAt(), now.plus(time))
                .routed(was.routing()));
        return this;
    }

    Scenario under(UnaryOperator<Terms> change) {
        op = op.under(change.apply(op.terms()));
        return this;
    }

    /** The database has marked the row, and a worker has woken for that. */
    Scenario told(Withdrawal news) {
        return under(terms -> terms.with(news)).wake(now);
    }

    Scenario manual() {
        return under(was -> new Terms(was.kind(), was.amount(), was.route(), true, was.createdAt(), was.expiresAt()));
    }

    /** In place of this operation, the cancellation that withdraws it. */
    Scenario withdrawal() {
        op = machine.open(
                new Terms(Kind.CANCELLATION, AMOUNT, op.terms().route(), false, now, now).with(Withdrawal.WAITING),
                null);
        return this;
    }

    Scenario undoing(Terms.Undoing how) {
        op = op.under(op.terms().with(how));
        return this;
    }

    @Override
    public String currentKey(String provider) {
        return key;
    }

    @Override
    public boolean isSameAccount(String provider, String other) {
        return keyVerified || Objects.equals(key, other);
    }

    private static Policy policy(Capabilities can, OnTimeout onTimeout, boolean keepsCaptured) {
        return new Policy(
                can,
                onTimeout,
                Duration.ofSeconds(10),
                WINDOW,
                3,
                3,
                keepsCaptured,
                doubling(Duration::ofSeconds),
                doubling(Duration::ofSeconds),
                doubling(minutes -> Duration.ofMinutes(Math.min(minutes, 10))),
                doubling(steps -> Duration.ofMinutes(10L * steps)));
    }
}
