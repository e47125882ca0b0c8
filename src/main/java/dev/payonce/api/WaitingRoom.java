package dev.payonce.api;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.settings.InvalidSettingException;
import dev.payonce.web.Connections;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.thread.Threading;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Limits how many requests may wait at once, so that slow providers cannot use up threads or memory. */
@Component
final class WaitingRoom {

    private final Duration defaultWait;
    private final Connections connections;
    private final Semaphore seats;

    @ConfigurationProperties("payonce")
    record Settings(
            @org.springframework.boot.context.properties.bind.Name("wait") @DefaultValue("25s")
            Duration defaultWait,

            @Nullable Integer maxWaiting) {}

    WaitingRoom(Settings settings, Environment environment, Connections connections) {
        this.defaultWait = settings.defaultWait();
        // Without virtual threads each waiting request holds one of Tomcat's, and some must stay free for the rest.
        int threads = environment.getRequiredProperty("server.tomcat.threads.max", Integer.class);
        int most = Threading.VIRTUAL.isActive(environment) ? 3000 : threads * 3 / 4;
        int size = requireNonNullElse(
                settings.maxWaiting(), Math.min(most, connections.capacity().held()));
        InvalidSettingException.check(size > 0, "payonce.max-waiting", "must be at least 1");
        InvalidSettingException.check(
                !defaultWait.isNegative() && defaultWait.compareTo(Prefer.MAX_WAIT) <= 0,
                "payonce.wait",
                "must be from 0s to 60s");
        this.connections = connections;
        this.seats = new Semaphore(size);
    }

    Duration defaultWait() {
        return defaultWait;
    }

    /** Runs work that may wait this long; or, if the room is full, {@code otherwise}. */
    <T> T seated(Duration wait, Supplier<T> work, Supplier<Optional<T>> otherwise) {
        if (wait.isZero()) {
            return work.get();
        }
        if (connections.areNearlyUsedUp() || !seats.tryAcquire()) {
            return otherwise
                    .get()
                    .orElseThrow(() -> Problem.overloaded("There is no room for another waiting request."));
        }
        try {
            return work.get();
        } finally {
            seats.release();
        }
    }
}
