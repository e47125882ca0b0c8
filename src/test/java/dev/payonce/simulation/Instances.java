package dev.payonce.simulation;

import static dev.payonce.simulation.World.MINUTE;
import static dev.payonce.simulation.World.SECOND;

import dev.payonce.engine.CallPermit;
import dev.payonce.engine.CallResult;
import dev.payonce.engine.Committer;
import dev.payonce.engine.Dispatcher;
import dev.payonce.engine.Engine;
import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Challenge;
import dev.payonce.machine.Input;
import dev.payonce.machine.Lane;
import dev.payonce.machine.Machine;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.Policy;
import dev.payonce.machine.Schedule;
import dev.payonce.machine.Status;
import dev.payonce.machine.Terms;
import dev.payonce.operation.Operation;
import dev.payonce.operation.Origin;
import dev.payonce.provider.guard.CallReport;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.dao.DataIntegrityViolationException;

/**
 * The fleet: the production engine, with this class for its threads and clock. An instance can crash or freeze on either
 * side of every commit while others carry on, and an operation is woken only by its schedule.
 */
final class Instances extends Clock implements Dispatcher {

    private static final long NEVER = Long.MAX_VALUE;

    /** Longer than any of the machine's timers, so that more of the same lookups would show nothing new. */
    private static final long LONGEST_UNATTENDED = 15 * World.DAY;

    private final History history;
    private final World world;
    private final Guards guards;
    private final Machine machine;
    private final Engine engine;

    /** What an instance that froze had read off the clock just before. */
    private Instant staleReading;

    /** Grows when all instances are restarted, which ends whatever they had in hand. */
    private int generation;

    Instances(History history) {
        this.history = history;
        this.world = history.world;
        this.guards = new Guards(world);
        Policy.Source policies = (provider, manualCapture) -> history.provider(provider).policy;
        this.machine = new Machine(policies, history.keys);
        Database database = history.database;
        this.engine = new Engine(
                machine, policies, new Committer(machine, database.store, database, this, (was, done) -> {}), this);
    }

    /** Returns whether it was stored. */
    boolean open(Row row, Terms terms) {
        world.note(() -> "client asks for " + row
                + (terms.isWithdrawalRequest()
                        ? " (a withdrawal)"
                        : row.origin.followUp().leavesRest() ? " (not final)" : "")
                + " of " + row.amount.minor()
                + ", to expire at " + World.clock(terms.expiresAt().toEpochMilli()));
        return engine.start(row.origin, terms, null, true, Duration.ZERO) instanceof Engine.Started;
    }

    void webhook(Row row, String provider, Input.News news, String id) {
        if (row.isMadeAtProvider()) {
            madeAtProvider(row, provider, news, id);
            return;
        }
        if (row.stored == null && history.provider(provider).entry(row).executed) {
            row.reportedBy = provider;
        }
        fromOutside(row, () -> webhook(row, provider, news, id), read -> {
            world.note(() -> row + " hears from " + provider + ": " + Diary.of(news));
            history.database.received(() -> webhook(row, provider, news, id));
            engine.hear(read, provider, news, id, "");
        });
    }

    /** As {@code OutsideOperations} does. Each of its commits may be the last before a crash. */
    private void madeAtProvider(Row row, String provider, Input.News news, String id) {
        Runnable again = () -> madeAtProvider(row, provider, news, id);
        Row payment = history.rows.get(0);
        fromOutside(payment, again, paid -> {
            world.note(() -> row + " hears from " + provider + ": " + Diary.of(news));
            history.database.received(again);
            if (!paid.status().isFinal()
                    && payment.op != null
                    && payment.op.status().isFinal()) {
                world.within(MINUTE, again); // it has ended since it was read
            } else if (!paid.status().isFinal() || payment.op == null) {
                payment.keptWebhooks.add(again);
            } else if (paid.status() == Status.SUCCEEDED
                    && paid.state().provider().equals(provider)) {
                var terms = new Terms(
                        row.kind,
                        row.amount,
                        History.routeOf(provider),
                        history.manualCapture,
                        world.instant(),
                        world.instant());
                Operation made = engine.record(row.origin, terms.asMadeAtProvider(), provider)
                        .orElse(null);
                if (made == null) {
                    world.within(MINUTE, again);
                    return;
                }
                engine.hear(made, provider, news, id, "");
                engine.explainRevert(payment.stored);
            }
        });
    }

    void customerReturned(Row row) {
        fromOutside(row, () -> customerReturned(row), read -> {
            world.note(() -> "the customer comes back");
            engine.customerReturned(read, new Challenge.Reply("", "{}"));
        });
    }

    /** Lets the row learn of a gap, so that an operator looks at the state that their action will meet. */
    void catchUp(Row row) {
        history.database.refresh();
        if (history.database.missedBy(row.stored.version()) != null) {
            engine.work(row.stored);
        }
    }

    boolean allows(Row row, Input.Action action) {
        return machine.objection(row.op, action, world.instant()) == null;
    }

    void act(Row row, Input.Action action) {
        world.note(() -> "operator: " + action + " on " + row);
        engine.act(row.stored, action, "someone", null);
    }

    void readInReport(Row row, String provider) {
        world.note(() -> "a report of " + provider + " has " + row + " as settled");
        engine.readInReport(row.stored, new Input.Settled(provider, provider));
    }

    void restartAll() {
        generation++;
    }

    /** Wakes a worker when the row is due, unless the row has changed by then. */
    void schedule(Row row) {
        long due = dueAt(row);
        int writes = row.writes;
        if (due != NEVER) {
            world.at(Math.max(due, world.now) + (world.chance(50) ? 0 : world.below(250)), () -> wake(row, writes));
        }
    }

    /** Whoever sent it tries again if we crash or are down. */
    private void fromOutside(Row row, Runnable again, Consumer<Operation> handle) {
        if (!history.database.isUp(again)) {
            return;
        }
        Operation read = row.stored;
        if (read == null) {
            row.keptWebhooks.add(again);
        } else {
            perhapsInterrupted(row, () -> handle.accept(read), again);
        }
    }

    private void wake(Row row, int writes) {
        if (row.writes != writes || !history.database.isUp(() -> wake(row, writes))) {
            return;
        }
        if (dueAt(row) > world.now) {
            schedule(row); // its lane has closed meanwhile
            return;
        }
        if (row.op.attention() == null || world.hasPlans()) {
            row.unattendedSince = null;
        } else if (row.unattendedSince == null) {
            row.unattendedSince = world.now;
        } else if (world.now - row.unattendedSince > LONGEST_UNATTENDED) {
            return;
        }
        Operation claimed = row.stored;
        perhapsInterrupted(row, () -> engine.work(claimed), () -> {});
        if (row.writes != writes) {
            history.checks.woken(row, dueAt(row) <= world.now);
        } else {
            world.within(5 * SECOND, () -> wake(row, writes)); // another worker takes it
        }
    }

    private void perhapsInterrupted(Row row, Runnable work, Runnable afterCrash) {
        if (!world.fault(10)) {
            run(row, work);
            return;
        }
        row.revertDisturbed |= row.op != null && row.op.revert() != null;
        if (world.chance(50)) {
            world.note(() -> "worker crashes before its commit");
            world.within(MINUTE, afterCrash);
            return;
        }
        world.note(() -> "worker freezes before its commit");
        Instant read = world.instant();
        int born = generation;
        int writes = row.writes;
        world.within(10 * MINUTE, () -> {
            if (generation != born) {
                afterCrash.run();
                return;
            }
            if (row.writes != writes) {
                world.saw(Sight.VERSION_CONFLICT);
            }
            staleReading = read;
            run(row, work);
            if (row.stored == null) {
                afterCrash.run();
            }
        });
    }

    private void run(Row row, Runnable work) {
        try {
            work.run();
        } catch (IllegalStateException | DataIntegrityViolationException e) {
            if (row.stored != null) {
                throw e; // only a row that the database has lost may fail
            }
        } finally {
            staleReading = null;
        }
    }

    private long dueAt(Row row) {
        if (row.stored == null) {
            return NEVER;
        }
        Schedule due = row.schedule;
        long time = due.timerAt() == null ? NEVER : World.notBefore(due.timerAt());
        time = Math.min(time, whenOpen(row, due.sendAt(), due.lane()));
        return Math.min(time, whenOpen(row, due.recoverAt(), Lane.RECOVERY));
    }

    private long whenOpen(Row row, Instant wanted, Lane lane) {
        return wanted == null ? NEVER : Math.max(World.notBefore(wanted), guards.opensAt(row.op.provider(), lane));
    }

    @Override
    public CallPermit permit(boolean impatient) {
        return new Permit();
    }

    @Override
    public boolean isStopping() {
        return false;
    }

    @Override
    public void requireSendable(Origin origin, OperationState state) {}

    @Override
    public Instant instant() {
        Instant stale = staleReading;
        staleReading = null;
        return stale == null ? world.instant() : stale;
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return this;
    }

    private final class Permit implements CallPermit {

        private boolean held;

        @Override
        public Admission admit(String provider, Lane lane) {
            return hold(guards.admit(provider, lane));
        }

        @Override
        public Admission admitIfHealthy(String provider, Lane lane) {
            return hold(guards.admitIfHealthy(provider, lane));
        }

        private Admission hold(Admission admission) {
            held = admission == Admission.ADMITTED;
            return admission;
        }

        @Override
        public boolean isHeld() {
            return held;
        }

        @Override
        public void close() {
            held = false;
        }

        @Override
        public Operation call(Operation row, Function<CallResult, Operation> store) {
            throw new UnsupportedOperationException("no simulated client waits");
        }

        @Override
        public void callLater(Operation committed, Function<CallResult, Operation> store) {
            var call = new CallInHand(
                    history.row(committed),
                    committed.state(),
                    store,
                    generation,
                    history.keys.opensOtherAccount()
                            && history.provider(committed.state().provider()).hasLookup());
            if (!world.fault(10)) {
                call.send();
                return;
            }
            call.row.revertDisturbed |= committed.state().call().type().isRevert();
            if (world.chance(50)) {
                world.note(() -> "worker crashes after its commit");
            } else {
                world.note(() -> "worker freezes after its commit");
                world.within(10 * MINUTE, call::send);
            }
        }
    }

    /** A committed intent, from its commit until its result is stored. */
    private final class CallInHand {

        private final Row row;
        private final OperationState sent;
        private final Call call;
        private final Function<CallResult, Operation> store;
        private final int born;
        private final boolean toOtherAccount;

        CallInHand(
                Row row, OperationState sent, Function<CallResult, Operation> store, int born, boolean toOtherAccount) {
            this.row = row;
            this.sent = sent;
            this.call = sent.call();
            this.store = store;
            this.born = born;
            this.toOtherAccount = toOtherAccount;
        }

        void send() {
            if (generation != born) {
                return;
            }
            if (!world.instant().isBefore(call.startBy())) {
                world.saw(Sight.CALL_WITHHELD);
                world.at(world.now, () -> finish(null));
                return;
            }
            if (call.type() != CallType.LOOKUP) {
                row.unattendedSince = null;
            }
            Provider provider = history.provider(sent.provider());
            var request = new Request(row, call.type(), sent.providerId() != null, sent.revert(), toOtherAccount);
            history.checks.sending(provider, request, sent);
            history.network.send(provider, request, call, outcome -> {
                row.revertRefused |= outcome instanceof Outcome.Irreversible;
                row.revertDisturbed |=
                        call.type().isRevert() && (outcome.isFault() || outcome instanceof Outcome.Rejected);
                finish(new CallReport(
                        provider.name,
                        row.kind,
                        call.type(),
                        call.startedAt(),
                        Duration.ZERO,
                        outcome,
                        null,
                        null,
                        false));
            });
        }

        private void finish(CallReport report) {
            if (generation != born) {
                row.revertDisturbed |= call.type().isRevert();
                return;
            }
            world.note(() -> row + " call " + call.number() + " ends: "
                    + (report == null ? "withheld" : Diary.of(report.outcome())));
            long endedAt = world.now;
            perhapsInterrupted(
                    row,
                    () -> {
                        if (row.op == null || !call.equals(row.op.call())) {
                            world.saw(Sight.CALL_TAKEN_OVER);
                        } else if (report != null && !history.database.isBehind(row)) {
                            history.checks.hearing(row, report.outcome(), endedAt);
                        }
                        Operation unused = store.apply(new CallResult(sent, report));
                    },
                    () -> {});
        }
    }
}
