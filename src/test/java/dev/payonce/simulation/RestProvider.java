package dev.payonce.simulation;

import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import java.time.Duration;

/** The {@code rest} protocol: idempotent or not, fencing or not, with one revert that may be slow or refused. */
final class RestProvider extends Provider {

    private final boolean fences;
    private final boolean hidesFences;
    private final boolean slow;

    RestProvider(History history, String name) {
        super(history, name, new Capabilities(keyLifetime(history.world), true, false, false, false));
        this.fences = world.chance(50);
        this.hidesFences = world.chance(50);
        this.slow = world.chance(30);
    }

    private static Duration keyLifetime(World world) {
        if (world.chance(30)) {
            return Duration.ZERO;
        }
        // A key that is soon forgotten puts the last safe repeat within reach.
        return world.unruly || world.chance(70) ? Duration.ofDays(1) : Duration.ofMillis(world.between(1, 60_000));
    }

    @Override
    boolean storesAnswers() {
        return false;
    }

    /** The protocol lets a provider answer 404 about a charge that it has only fenced. */
    @Override
    Outcome lookUp(Entry entry) {
        return hidesFences && entry.state == State.REVERTED && !entry.executed
                ? new Outcome.Answered(ProviderStatus.of(State.NOT_FOUND))
                : answer(entry);
    }

    @Override
    boolean revertsCaptured() {
        return true;
    }

    @Override
    Outcome revert(Entry charge, Request request) {
        if (charge.state == State.NOT_FOUND && fences) {
            book(charge, State.REVERTED);
        } else if (charge.state == State.SUCCEEDED || charge.state == State.PENDING) {
            charge.irreversible |= stubborn || hasFollowUps();
            if (charge.irreversible) {
                return IRREVERSIBLE;
            }
            if (slow && charge.state == State.SUCCEEDED) {
                book(charge, State.REVERTING);
                later(charge, 12 * World.HOUR, () -> {
                    boolean works = world.chance(70);
                    charge.row.revertRefused |= !works;
                    book(charge, works ? State.REVERTED : State.SUCCEEDED);
                });
            } else {
                book(charge, State.REVERTED);
            }
        }
        return answer(charge);
    }
}
