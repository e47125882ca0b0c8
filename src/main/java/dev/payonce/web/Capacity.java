package dev.payonce.web;

/**
 * How much an instance takes on at once. It all follows from the heap, so that no load can use that up.
 *
 * @param connections the most that are open; with virtual threads, nothing else limits the requests under way
 */
public record Capacity(int connections) {

    /** What the service needs with no request under way, and room for the collector. */
    private static final long RESERVE = 96L << 20;

    /** Tomcat's buffers, a thread's stack, a payment and its call, and a share of {@link #largeBodyBytes}. */
    private static final long PER_CONNECTION = 160L << 10;

    private static final int FEWEST = 100;
    private static final int MOST = 20_000;

    static Capacity ofHeap(long bytes) {
        return new Capacity((int) Math.max(FEWEST, Math.min(MOST, (bytes - RESERVE) / PER_CONNECTION)));
    }

    /** The connections that may be held for long, waiting or idle. */
    public int held() {
        return connections - connections / 8;
    }

    /** For all large request bodies of one kind. Each is in memory several times over while it is handled. */
    int largeBodyBytes() {
        return Math.max(2 << 20, Math.min(MOST, connections) * 4096);
    }
}
