package dev.payonce.api;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.engine.Waiters;
import dev.payonce.operation.Operation;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.web.Connections;
import java.time.Duration;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.context.properties.bind.Name;
import org.springframework.boot.thread.Threading;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/**
 * Limits how many requests may wait at once, so that slow providers cannot use up threads or memory. A request with no
 * place is still served, but without waiting.
 */
@Component
final class WaitingRoom {

    private final Duration defaultWait;
    private final Waiters waiters;
    private final WaitingPlaces places;

    @ConfigurationProperties("payonce")
    record Settings(
            @Name("wait") @DefaultValue("25s") Duration defaultWait,
            @Nullable Integer maxWaiting) {}

    WaitingRoom(Settings settings, Environment environment, Connections connections, Waiters waiters) {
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
        this.waiters = waiters;
        this.places = new WaitingPlaces(size, connections::spareForWaiting);
    }

    Duration defaultWait() {
        return defaultWait;
    }

    /** Null if there is no place. */
    WaitingPlaces.@Nullable Place enter(String client, String provider) {
        return places.take(client, provider);
    }

    /** The operation once it is done; or as last seen, when the time is up or there is no place to wait any longer. */
    Operation await(Operation row, Predicate<Operation> done, Duration limit) {
        if (done.test(row) || limit.isNegative() || limit.isZero()) {
            return row;
        }
        try (WaitingPlaces.Place place =
                enter(row.origin().client(), row.state().provider())) {
            return place == null ? row : place.interruptibly(() -> waiters.await(row, done, limit));
        }
    }
}
