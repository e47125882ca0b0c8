package dev.payonce.approval;

import java.time.Duration;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps the counts up to date. A backlog, as after an upgrade, gets a third of one connection's time. */
@Component
final class ApprovalWorker {

    private static final int BATCH = 2000;
    private static final Duration GRACE = Duration.ofSeconds(1);
    private static final Duration TURN = Duration.ofMillis(500);

    private final ApprovalCounter counter;
    private final ApprovalMeters meters;

    ApprovalWorker(ApprovalCounter counter, ApprovalMeters meters) {
        this.counter = counter;
        this.meters = meters;
    }

    @Scheduled(fixedDelay = 1000)
    void count() {
        long until = System.nanoTime() + TURN.toNanos();
        do {
            counter.countBatch(BATCH, GRACE).forEach(meters::add);
        } while (System.nanoTime() - until < 0 && counter.isBehind(BATCH));
    }
}
