package dev.payonce.simulation;

import static dev.payonce.simulation.World.MINUTE;
import static dev.payonce.simulation.World.SECOND;

import dev.payonce.machine.Call;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Lane;
import dev.payonce.machine.Machine;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.Releases;
import dev.payonce.machine.Schedule;
import dev.payonce.machine.Terms;
import java.time.Instant;
import java.util.function.UnaryOperator;

/**
 * Drives the machine as the service does: decide, commit under a version check, and only then send. A worker can crash
 * or freeze on either side of every commit while others carry on, and an operation is woken only by its agenda.
 */
final class Engine {

    private static final long NEVER = Long.MAX_VALUE;

    private final History history;
    private final World world;
    private final Guards guards;
    final Machine machine;

    Engine(History history) {
        this.history = history;
        this.world = history.world;
        this.guards = new Guards(history);
        this.machine = new Machine((provider, manualCapture) -> history.provider(provider).policy);
    }

    void open(Terms terms) {
        var row = new Row(history.rows.size(), machine.open(terms));
        history.rows.add(row);
        world.note(() -> "client asks for " + row + " of " + row.amount.minor() + ", to expire at "
                + World.clock(terms.expiresAt().toEpochMilli()));
        commit(row, machine.advance(row.op, world.instant(), guards));
    }

    /** A webhook or a returning customer: whoever sent it tries again if we crash. */
    void tell(Row row, Input what) {
        Runnable again = () -> tell(row, what);
        world.note(() -> row + " hears " + Diary.of(what));
        decide(row, op -> machine.on(op, what, world.instant()), again, again);
    }

    /** An operator's action, which they choose from the state that it is applied to. */
    void act(Row row, Input.Action action) {
        world.note(() -> "operator: " + action + " on " + row);
        commit(row, machine.on(load(row), action, world.instant()));
    }

    private void wake(Row row, int version) {
        if (row.version != version) {
            return;
        }
        if (dueAt(row) > world.now) {
            schedule(row); // its lane has closed meanwhile
            return;
        }
        decide(row, op -> machine.advance(op, world.instant(), guards), () -> {}, () -> wake(row, version));
        if (row.version != version) {
            history.checks.woken(row, dueAt(row) <= world.now);
        } else {
            world.within(5 * SECOND, () -> wake(row, version)); // another worker takes it
        }
    }

    private void finish(Row row, Call call, Input result) {
        world.note(() -> row + " call " + call.number() + " ends: " + Diary.of(result));
        UnaryOperator<OperationState> decision = op -> {
            Instant now = world.instant();
            return machine.advance(machine.on(op, result, now), now, guards);
        };
        int version = row.version;
        boolean current = call.equals(row.op.call());
        if (!current) {
            world.saw(Sight.CALL_TAKEN_OVER);
        }
        long heldBefore = row.heldUntil;
        if (current && result instanceof Input.Returned returned) {
            history.checks.hearing(row, returned.outcome());
        }
        decide(row, decision, () -> finish(row, call, result), () -> {});
        if (row.version == version) {
            row.heldUntil = heldBefore; // nobody can obey what was not stored
        }
    }

    private void decide(Row row, UnaryOperator<OperationState> decision, Runnable onConflict, Runnable afterCrash) {
        int version = row.version;
        OperationState next = decision.apply(load(row));
        if (!world.fault(10)) {
            commit(row, next);
        } else if (world.chance(50)) {
            world.note(() -> "worker crashes before its commit");
            row.revertDisturbed |= row.op.revert() != null;
            world.within(MINUTE, afterCrash);
        } else {
            world.note(() -> "worker freezes before its commit");
            row.revertDisturbed |= row.op.revert() != null;
            world.within(10 * MINUTE, () -> {
                if (row.version == version) {
                    commit(row, next);
                } else {
                    world.saw(Sight.VERSION_CONFLICT);
                    onConflict.run();
                }
            });
        }
    }

    private OperationState load(Row row) {
        return Releases.read(row.op, row.kind == Kind.CHARGE && history.client.hasReleased());
    }

    private void commit(Row row, OperationState next) {
        OperationState before = row.op;
        row.op = next;
        row.version++;
        row.agenda = machine.agenda(next, world.instant());
        world.note(() -> "    " + row + " = " + Diary.of(before, next));
        history.checks.committed(row, before);
        history.client.committed(row, before);
        history.operator.committed(row, before);
        schedule(row);
        Call call = next.callSince(before);
        if (call == null) {
            return;
        }
        if (!world.fault(10)) {
            send(row, next, call);
        } else if (world.chance(50)) {
            world.note(() -> "worker crashes after its commit");
            row.revertDisturbed |= call.type().isRevert();
        } else {
            world.note(() -> "worker freezes after its commit");
            row.revertDisturbed |= call.type().isRevert();
            world.within(10 * MINUTE, () -> send(row, next, call));
        }
    }

    private void send(Row row, OperationState op, Call call) {
        if (world.now >= call.startBy().toEpochMilli()) {
            world.saw(Sight.CALL_WITHHELD);
            world.at(world.now, () -> finish(row, call, new Input.Withheld(call.number())));
            return;
        }
        Provider provider = history.provider(op.provider());
        int round = op.revert() == null ? 0 : op.revert().round();
        var request = new Request(row, call.type(), op.providerId() != null, round);
        history.checks.sending(provider, request, op);
        history.network.send(provider, request, call, outcome -> {
            row.revertRefused |= outcome instanceof Outcome.Irreversible;
            row.revertDisturbed |= call.type().isRevert() && (outcome.isFault() || outcome instanceof Outcome.Rejected);
            finish(row, call, new Input.Returned(call.number(), outcome));
        });
    }

    private void schedule(Row row) {
        long due = dueAt(row);
        int version = row.version;
        if (due != NEVER) {
            world.at(Math.max(due, world.now) + (world.chance(50) ? 0 : world.below(250)), () -> wake(row, version));
        }
    }

    private long dueAt(Row row) {
        Schedule agenda = row.agenda;
        long due = agenda.timerAt() == null ? NEVER : agenda.timerAt().toEpochMilli();
        due = Math.min(due, whenOpen(row, agenda.sendAt(), agenda.lane()));
        return Math.min(due, whenOpen(row, agenda.recoverAt(), Lane.RECOVERY));
    }

    private long whenOpen(Row row, Instant wanted, Lane lane) {
        return wanted == null ? NEVER : Math.max(wanted.toEpochMilli(), guards.opensAt(row.op.provider(), lane));
    }
}
