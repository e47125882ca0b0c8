package dev.payonce.erasure;

import dev.payonce.operation.PaymentMethodId;
import dev.payonce.operation.store.Operations;
import dev.payonce.paymentmethod.MethodErasure;
import java.time.Clock;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Erases a saved method: all but its tokens at once, and those when their providers have detached them. */
@Component
final class MethodEraser {

    private static final Logger LOG = LoggerFactory.getLogger(MethodEraser.class);

    /** A provider may have left the settings, and the person's data must still go. */
    private static final Duration LONGEST_DETACHING = Duration.ofDays(7);

    private final MethodErasure methods;
    private final Operations operations;
    private final RetentionPeriod retention;
    private final Clock clock;

    MethodEraser(MethodErasure methods, Operations operations, RetentionPeriod retention, Clock clock) {
        this.methods = methods;
        this.operations = operations;
        this.retention = retention;
        this.clock = clock;
    }

    /** The caller brings the transaction. */
    Task.Outcome erase(Task task) {
        if (task.erasure() == null && !retention.isSet()) {
            return Task.Outcome.WAITING;
        }
        // Until the payment that saved it is erased, news of that payment can fill it in again.
        boolean mayComeBack = operations
                .find(task.subject())
                .filter(saver -> !saver.origin().isErased())
                .isPresent();
        methods.begin(task.subject());
        if (mayComeBack) {
            return Task.Outcome.WAITING;
        }
        if (methods.isDetaching(task.subject())) {
            if (clock.instant().isBefore(task.createdAt().plus(LONGEST_DETACHING))) {
                return Task.Outcome.WAITING;
            }
            LOG.warn(
                    "A token of {} is erased although its provider has not detached it",
                    new PaymentMethodId(task.subject()));
        }
        methods.finish(task.subject());
        return Task.Outcome.DONE;
    }
}
