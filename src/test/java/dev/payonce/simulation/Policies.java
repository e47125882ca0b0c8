package dev.payonce.simulation;

import static dev.payonce.simulation.World.DAY;
import static dev.payonce.simulation.World.HOUR;
import static dev.payonce.simulation.World.MINUTE;
import static dev.payonce.simulation.World.SECOND;

import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Policy;
import java.time.Duration;

/** Provider settings drawn at random, with windows both shorter and longer than the delays between calls. */
final class Policies {

    private static final Policy.OnTimeout[] ON_TIMEOUT = Policy.OnTimeout.values();

    static final int MOST_REVERTS = 4;

    private Policies() {}

    static Policy random(World world, Capabilities can) {
        long firstPoll = world.chance(50) ? 5 * SECOND : SECOND;
        long longestPoll = world.chance(20) ? 10 * MINUTE : 3 * HOUR;
        return new Policy(
                can,
                ON_TIMEOUT[world.below(ON_TIMEOUT.length)],
                Duration.ofSeconds(world.between(1, 10)),
                Duration.ofSeconds(world.chance(40) ? 300 : world.between(0, 20)),
                1 + world.below(4),
                world.below(MOST_REVERTS),
                can.reverse() && world.chance(50),
                calls -> world.backoff(SECOND, 30 * SECOND, calls),
                calls -> world.backoff(SECOND, 30 * SECOND, calls),
                calls -> world.backoff(firstPoll, longestPoll, calls),
                calls -> world.backoff(longestPoll, DAY, calls));
    }

    static String describe(Policy policy) {
        return "%s, timeout %s, window %s, keys last %s, %d attempts, %d revert retries%s"
                .formatted(
                        policy.onTimeout(),
                        policy.timeout(),
                        policy.lateArrivalWindow(),
                        policy.can().keyLifetime(),
                        policy.maxAttempts(),
                        policy.revertRetries(),
                        policy.keepsCaptured() ? ", keeps captured" : "");
    }
}
