package dev.payonce.provider.guard;

import dev.payonce.provider.guard.TokenEndpoint.NoTokenException;
import dev.payonce.provider.guard.TokenEndpoint.Token;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A provider's current access token on this instance. One fetch runs at a time, on a thread of its own: each call waits
 * for it only as long as its own deadline allows, and a token that comes too late for one call serves the next.
 */
final class AccessTokens implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(AccessTokens.class);

    /** After an early renewal has failed. Calls go on with the old token, so no breaker would slow the fetches. */
    private static final Duration RENEWAL_PAUSE = Duration.ofSeconds(5);

    private final String provider;
    private final TokenEndpoint endpoint;
    private final Clock clock;
    private @Nullable Token token;
    private @Nullable Future<Token> fetching;
    private Instant renewAt = Instant.EPOCH;

    AccessTokens(String provider, TokenEndpoint endpoint, Clock clock) {
        this.provider = provider;
        this.endpoint = endpoint;
        this.clock = clock;
    }

    String get(Duration limit) throws NoTokenException {
        Future<Token> next;
        synchronized (this) {
            Instant now = clock.instant();
            Token current = token;
            if (current != null && now.isBefore(current.useUntil())) {
                if (!now.isBefore(renewAt)) {
                    var unused = fetchOnce();
                }
                return current.value();
            }
            next = fetchOnce();
        }
        try {
            return next.get(limit.toNanos(), TimeUnit.NANOSECONDS).value();
        } catch (TimeoutException e) {
            throw new NoTokenException("timeout", true, null);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof NoTokenException failure
                    ? failure
                    : new NoTokenException("the token request could not be made", false, null);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new NoTokenException("interrupted", false, null);
        }
    }

    /** Forgets a token that the provider has refused, unless a newer one has already taken its place. */
    synchronized void drop(String refused) {
        if (token != null && token.value().equals(refused)) {
            token = null;
        }
    }

    @Override
    public void close() {
        endpoint.close();
    }

    private synchronized Future<Token> fetchOnce() {
        if (fetching != null) {
            return fetching;
        }
        var task = new FutureTask<>(this::fetch);
        var thread = new Thread(task, "oauth-" + provider);
        thread.setDaemon(true);
        thread.start();
        fetching = task;
        return task;
    }

    private Token fetch() throws NoTokenException {
        Token fetched = null;
        Duration pause = RENEWAL_PAUSE;
        try {
            fetched = endpoint.fetch();
            return fetched;
        } catch (NoTokenException e) {
            LOG.warn("No access token: provider={} cause=\"{}\"", provider, e.getMessage());
            Duration asked = e.retryAfter();
            pause = asked == null ? pause : Collections.max(List.of(pause, asked));
            throw e;
        } finally {
            finish(fetched, pause);
        }
    }

    private synchronized void finish(@Nullable Token fetched, Duration pause) {
        fetching = null;
        if (fetched == null) {
            renewAt = clock.instant().plus(pause);
        } else {
            token = fetched;
            renewAt = fetched.renewAt();
        }
    }
}
