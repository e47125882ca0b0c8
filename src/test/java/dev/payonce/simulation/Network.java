package dev.payonce.simulation;

import static dev.payonce.simulation.World.HOUR;
import static dev.payonce.simulation.World.MINUTE;
import static dev.payonce.simulation.World.SECOND;

import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Input;
import dev.payonce.machine.Outcome;
import java.time.Duration;
import java.util.function.Consumer;

/** Loses, delays and duplicates requests, answers and webhooks. */
final class Network {

    private static final Outcome TIMEOUT = new Outcome.Ambiguous("timeout", null, false);
    private static final Outcome TURNED_AWAY = new Outcome.Rejected("turned away at the door");

    private final History history;
    private final World world;
    private final boolean losesWebhooks;
    private int webhooks;
    private long windowEnd;

    Network(History history) {
        this.history = history;
        this.world = history.world;
        this.losesWebhooks = world.chance(15);
    }

    /** Sends a request. The caller hears exactly once, by the call's deadline. */
    void send(Provider to, Request request, Call call, Consumer<Outcome> caller) {
        long deadline = call.deadline().toEpochMilli();
        long window = deadline + to.policy.lateArrivalWindow().toMillis();
        long soon = world.now + world.span(deadline - world.now);
        if (!world.fault(1)) {
            world.at(soon, () -> {
                Outcome answer = land(to, request, window);
                world.within(deadline - world.now, () -> caller.accept(answer));
            });
            mayDuplicate(to, request, window);
            return;
        }
        int roll = world.below(100);
        if (roll < 25) {
            world.at(soon, () -> caller.accept(new Outcome.NotExecuted("refused", retryAfter())));
            return;
        }
        if (roll < 29 && !to.isRepeat(request)) {
            world.at(soon, () -> caller.accept(TURNED_AWAY));
            return;
        }
        if (roll < 55) {
            world.at(soon, () -> land(to, request, window));
            mayDuplicate(to, request, window);
        } else if (roll < 80 && request.type() != CallType.LOOKUP) {
            landLate(to, request, window);
        }
        if (world.chance(70)) {
            world.at(deadline, () -> caller.accept(TIMEOUT));
        } else {
            world.at(soon, () -> caller.accept(new Outcome.Ambiguous("502", retryAfter(), false)));
        }
    }

    /** While a request is being handled: the end of its late-arrival window. */
    long windowEnd() {
        return windowEnd;
    }

    String newId() {
        return Integer.toString(++webhooks);
    }

    /** A provider with a lookup sends webhooks only as a courtesy, and may tell of one change under several ids. */
    void webhook(Provider from, Row row, Input.News news, String id, boolean mayBeLost) {
        if (mayBeLost && (from.hasLookup() ? world.chance(50) : losesWebhooks && world.chance(40))) {
            if (!from.hasLookup()) {
                world.saw(Sight.WEBHOOK_LOST_WITH_NO_LOOKUP);
                world.note(() -> "that webhook is lost");
                row.webhookLost = true;
                row.revertDisturbed |= row.revertSent;
            }
            return;
        }
        do {
            String sentAs = from.hasLookup() && world.chance(50) ? newId() : id;
            world.within(
                    world.chance(70) ? MINUTE : 8 * HOUR,
                    () -> history.instances.webhook(row, from.name, news, sentAs));
        } while (world.chance(20));
    }

    private void landLate(Provider to, Request request, long window) {
        if (world.unruly && !history.hasGap && world.chance(60)) {
            world.at(window + 1 + world.span(6 * HOUR), () -> {
                world.saw(Sight.LANDED_AFTER_WINDOW);
                request.row().excused = true;
                land(to, request, window);
            });
        } else {
            world.at(world.chance(20) ? window : world.between(world.now, window), () -> land(to, request, window));
        }
    }

    /** A network that doubled a request to a provider with no memory of keys would charge twice, whatever we did. */
    private void mayDuplicate(Provider to, Request request, long window) {
        boolean harmless = request.type() != CallType.SUBMIT
                || to.policy.can().keyLifetime().toMillis() > window - world.now;
        if (harmless && request.type() != CallType.LOOKUP && world.fault(5)) {
            world.at(world.between(world.now, window), () -> land(to, request, window));
        }
    }

    private Outcome land(Provider to, Request request, long window) {
        windowEnd = window;
        world.note(() -> to.name + " receives " + request);
        return to.handle(request);
    }

    private Duration retryAfter() {
        return world.chance(20) ? Duration.ofMillis(SECOND + world.span(10 * MINUTE)) : null;
    }
}
