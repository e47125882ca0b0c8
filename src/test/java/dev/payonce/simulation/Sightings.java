package dev.payonce.simulation;

import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Contradiction;
import dev.payonce.machine.Failure;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Status;
import java.util.EnumMap;
import java.util.Map;

/** Reads the {@link Sight}s off an operation's states. */
final class Sightings {

    private static final Map<Kind, Sight> SUCCESSES = new EnumMap<>(Kind.class);
    private static final Map<Failure.Code, Sight> FAILURES = new EnumMap<>(Failure.Code.class);

    static {
        for (Kind kind : Kind.values()) {
            SUCCESSES.put(kind, Sight.valueOf(kind + "_SUCCEEDED"));
        }
        for (Failure.Code code : Failure.Code.values()) {
            FAILURES.put(code, Sight.valueOf("FAILED_" + code));
        }
    }

    private Sightings() {}

    static void committed(World world, Row row) {
        OperationState op = row.op;
        row.doubted |= op.status() == Status.UNKNOWN;
        row.challenged |= op.action() != null;
        saw(world, op.attention() == AttentionReason.MISMATCH, Sight.MISMATCH);
        saw(world, op.contradiction() == Contradiction.FAILED_AFTER_SUCCESS, Sight.FAILED_AFTER_SUCCESS);
        saw(world, op.contradiction() == Contradiction.SUCCEEDED_AFTER_FAILURE, Sight.SUCCEEDED_AFTER_FAILURE);
        saw(world, op.attention() == AttentionReason.UNCONFIRMED, Sight.NEWS_UNCONFIRMED);
        saw(world, op.attention() == AttentionReason.KEY_UNVERIFIED, Sight.KEY_UNVERIFIED);
        saw(world, op.attention() == AttentionReason.DATABASE_GAP, Sight.LEFT_TO_OPERATOR_AFTER_GAP);
        saw(world, op.watch().excusedAt() != null, Sight.REVERT_EXCUSED);
        Revert round = op.revert();
        if (round != null) {
            saw(world, round.phase() == Revert.Phase.USED_UP, Sight.REVERT_USED_UP);
            saw(world, round.phase() == Revert.Phase.REFUSED, Sight.REVERT_REFUSED);
            saw(world, round.phase() == Revert.Phase.PROCESSING, Sight.REVERT_AWAITED);
            saw(world, round.phase() == Revert.Phase.FOUND_NOTHING, Sight.REVERT_FOUND_NOTHING);
            saw(world, op.reverts().rounds().size() > 1, Sight.REVERT_SECOND_ROUND);
            saw(
                    world,
                    round.cause() == Revert.Cause.CLEAN_UP && round.fate() == Revert.Fate.WORKED,
                    Sight.DECLINED_CHARGE_CLOSED);
            saw(
                    world,
                    round.cause() == Revert.Cause.WITHDRAWN && round.fate() == Revert.Fate.WORKED,
                    Sight.WITHDRAWN_BY_VOID);
            saw(world, round.type() == CallType.REVERSE, Sight.REVERSAL);
            saw(world, round.cause() == Revert.Cause.ABANDONED, Sight.CHALLENGE_ABANDONED);
        }
    }

    static void ended(World world, Row row) {
        OperationState op = row.op;
        boolean charge = row.kind == Kind.CHARGE;
        saw(world, !charge && row.doubted, Sight.FOLLOW_UP_IN_DOUBT);
        saw(world, row.origin.followUp().leavesRest() && op.inEffect(), Sight.CAPTURED_IN_PARTS);
        saw(world, row.stored.totals().cancelled() && row.stored.captured() > 0, Sight.REST_RELEASED);
        saw(
                world,
                op.terms().isWithdrawnCharge() && op.revert() == null && op.status() == Status.FAILED,
                Sight.WITHDRAWN_WITH_NO_VOID);
        if (op.status() == Status.SUCCEEDED) {
            world.saw(SUCCESSES.get(row.kind));
            saw(world, charge && row.doubted, Sight.CHARGE_SUCCEEDED_AFTER_DOUBT);
            saw(world, op.revert() != null && op.revert().reached(), Sight.CHARGE_SUCCEEDED_DESPITE_REVERT);
            saw(world, op.attempt().hop() > 0, Sight.CHARGE_SUCCEEDED_AT_FALLBACK);
            saw(world, row.challenged, Sight.CHARGE_SUCCEEDED_AFTER_CHALLENGE);
        } else if (op.status() == Status.FAILED) {
            world.saw(FAILURES.get(op.failure().code()));
            saw(world, charge && op.contradiction() == Contradiction.CORRECTED, Sight.STRAY_MONEY_GIVEN_BACK);
        } else {
            world.saw(Sight.LEFT_TO_OPERATOR);
        }
    }

    private static void saw(World world, boolean so, Sight sight) {
        if (so) {
            world.saw(sight);
        }
    }
}
