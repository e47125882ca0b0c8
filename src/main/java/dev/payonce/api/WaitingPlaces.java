package dev.payonce.api;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shares a fixed number of places between clients and providers. A request's <em>load</em> is the places that its client
 * holds plus those that its provider holds. Two rules keep any of them from using up the others' places:
 *
 * <ul>
 *   <li>The greater a request's load, the more places it must leave free. A lone client and provider get 95%.
 *   <li>A request that gets none that way takes the place of a waiter with a clearly greater load, which is answered early.
 * </ul>
 *
 * The first rule is needed because a request that is making its provider's call cannot be answered early.
 */
final class WaitingPlaces {

    /** One place must be free for this much load. */
    private static final int LOAD_PER_FREE_PLACE = 40;

    /** A place that changes hands moves this much load. For a smaller difference it would only change hands again. */
    private static final int LOAD_OF_ONE_PLACE = 2;

    private final int size;
    private final LongSupplier spareConnections;
    private final Map<String, Integer> byClient = new HashMap<>();
    private final Map<String, Integer> byProvider = new HashMap<>();

    /** The places whose wait can be ended early, oldest first. */
    private final Map<Holder, Set<Place>> interruptible = new HashMap<>();

    private int taken;

    private record Holder(String client, String provider) {}

    WaitingPlaces(int size, LongSupplier spareConnections) {
        this.size = size;
        this.spareConnections = spareConnections;
    }

    /** Null if there is none for this client and provider. */
    synchronized @Nullable Place take(String client, String provider) {
        long connections = spareConnections.getAsLong();
        if (connections <= 0) {
            return null; // a waiter that is answered early may keep its connection, so that would not help
        }
        var holder = new Holder(client, provider);
        int load = load(holder);
        if (load >= LOAD_PER_FREE_PLACE * Math.min(size - taken, connections) && !displaceHeavierThan(load)) {
            return null;
        }
        count(holder, 1);
        return new Place(holder);
    }

    private boolean displaceHeavierThan(int load) {
        var heaviest = interruptible.entrySet().stream()
                .max(Comparator.comparingInt(entry -> load(entry.getKey())))
                .filter(entry -> load(entry.getKey()) > load + LOAD_OF_ONE_PLACE);
        heaviest.ifPresent(entry -> entry.getValue().iterator().next().displace());
        return heaviest.isPresent();
    }

    private int load(Holder holder) {
        return byClient.getOrDefault(holder.client(), 0) + byProvider.getOrDefault(holder.provider(), 0);
    }

    private void count(Holder holder, int change) {
        taken += change;
        byClient.merge(holder.client(), change, Integer::sum);
        byProvider.merge(holder.provider(), change, Integer::sum);
    }

    /** One request's place, for use by the thread that took it. */
    final class Place implements AutoCloseable {

        private final Holder holder;
        private final Thread thread = Thread.currentThread();
        private boolean held = true;

        private Place(Holder holder) {
            this.holder = holder;
        }

        /** Runs a wait that returns when its thread is interrupted, as it is if the place goes to another request. */
        <T> T interruptibly(Supplier<T> wait) {
            synchronized (WaitingPlaces.this) {
                interruptible
                        .computeIfAbsent(holder, first -> new LinkedHashSet<>())
                        .add(this);
            }
            try {
                return wait.get();
            } finally {
                synchronized (WaitingPlaces.this) {
                    endWait();
                    if (!held) {
                        Thread.interrupted(); // it was ours, and must not reach the writing of the answer
                    }
                }
            }
        }

        @Override
        public void close() {
            synchronized (WaitingPlaces.this) {
                if (held) {
                    held = false;
                    count(holder, -1);
                }
            }
        }

        private void displace() {
            endWait();
            close();
            thread.interrupt();
        }

        private void endWait() {
            Set<Place> places = interruptible.get(holder);
            if (places != null && places.remove(this) && places.isEmpty()) {
                interruptible.remove(holder);
            }
        }
    }
}
