package dev.payonce.testing;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** Waiting, in tests. */
public final class Waits {

    private Waits() {}

    /** Repeats assertions until they hold. */
    public static void eventually(ThrowingRunnable assertions) {
        // Left on, it would blame this test for an exception on any other test's thread.
        Awaitility.await()
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .atMost(Api.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .untilAsserted(assertions);
    }

    /** Only for pacing a peer, or for showing that something does not happen. */
    public static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
