package dev.payonce.erasure;

import dev.payonce.database.Outages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Works off the tasks in small batches, on one connection and for at most half of the time. */
@Component
final class ErasureWorker {

    private static final Logger LOG = LoggerFactory.getLogger(ErasureWorker.class);
    private static final int BATCH = 100;
    private static final long TURN_MILLIS = 500;

    private final Tasks tasks;
    private final RetentionPeriod retention;
    private final YieldingTransactions transactions;
    private final PaymentEraser payments;
    private final MethodEraser methods;
    private final EventEraser events;
    private final ErasureLog log;

    ErasureWorker(
            Tasks tasks,
            RetentionPeriod retention,
            YieldingTransactions transactions,
            PaymentEraser payments,
            MethodEraser methods,
            EventEraser events,
            ErasureLog log) {
        this.tasks = tasks;
        this.retention = retention;
        this.transactions = transactions;
        this.payments = payments;
        this.methods = methods;
        this.events = events;
        this.log = log;
    }

    /** The retention period adds tasks only when none is due, so an operator's never waits behind its backlog. */
    @Scheduled(fixedDelay = TURN_MILLIS)
    void work() {
        long end = System.nanoTime() + Duration.ofMillis(TURN_MILLIS).toNanos();
        while (System.nanoTime() - end < 0 && (tasks.anyDue() || retention.addTasks(BATCH))) {
            if (events.catchUp()) {
                erase(tasks.claim(BATCH));
            }
        }
        log.finish().forEach(id -> LOG.info("The erasure {} is done", id));
    }

    private void erase(List<Task> batch) {
        Map<Task.Outcome, List<Task>> byOutcome = new HashMap<>();
        for (Task task : batch) {
            tryTo(task)
                    .ifPresent(outcome -> byOutcome
                            .computeIfAbsent(outcome, none -> new ArrayList<>())
                            .add(task));
        }
        byOutcome.forEach(
                (outcome, some) -> tasks.record(outcome == Task.Outcome.DONE ? eraseEvents(some) : outcome, some));
    }

    /** Empty if it failed. It is then tried again when its claim runs out, and holds up no other. */
    private Optional<Task.Outcome> tryTo(Task task) {
        try {
            return Optional.of(transactions.run(
                    () -> task.kind() == Task.Kind.PAYMENT ? payments.erase(task) : methods.erase(task)));
        } catch (RuntimeException e) {
            if (Outages.isOutage(e)) {
                throw e;
            }
            // Only the type: the message may quote the data.
            LOG.error(
                    "Erasing the {} {} failed with {}",
                    task.kind(),
                    task.subject(),
                    e.getClass().getName());
            return Optional.empty();
        }
    }

    private Task.Outcome eraseEvents(List<Task> done) {
        return transactions.run(() -> {
            events.erase(done.stream()
                    .filter(task -> task.kind() == Task.Kind.PAYMENT)
                    .map(Task::subject)
                    .toList());
            return Task.Outcome.DONE;
        });
    }
}
