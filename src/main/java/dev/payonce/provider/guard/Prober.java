package dev.payonce.provider.guard;

import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.provider.spi.Adapter;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends a provider's probes, on connections of their own: hung calls may have filled the others. */
final class Prober {

    private static final Logger LOG = LoggerFactory.getLogger(Prober.class);

    private final CallSender sender;

    /** @param answered a refusal of the probe counts too, since a key may not be allowed to make it */
    record Result(boolean answered, @Nullable Duration retryAfter) {}

    private Prober(CallSender sender) {
        this.sender = sender;
    }

    /** Null if the provider is not to be probed, or cannot be. */
    static @Nullable Prober of(
            ProviderConfig config, Adapter adapter, ProviderConnections connections, @Nullable AccessTokens tokens) {
        if (!config.settings().health().probe() || request(config, adapter) == null) {
            return null;
        }
        int atOnce = (int) config.settings().timeout().dividedBy(ProbeLog.SHORTEST_GAP) + 2;
        return new Prober(new CallSender(config, adapter, connections.pool(atOnce), tokens));
    }

    Result send() {
        Request request = request(sender.config(), sender.adapter()); // anew each time: it may be signed with the time
        return request != null && sender.send(request) instanceof Exchange.Response response
                ? new Result(!CallSender.isFault(response), response.retryAfter())
                : new Result(false, null);
    }

    void close() {
        sender.transport().close();
    }

    private static @Nullable Request request(ProviderConfig config, Adapter adapter) {
        try {
            return adapter.probe();
        } catch (RuntimeException | LinkageError e) {
            LOG.warn("The adapter of {} could not build a probe", config.name(), e);
            return null;
        }
    }
}
