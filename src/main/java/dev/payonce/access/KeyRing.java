package dev.payonce.access;

import dev.payonce.database.SecretHashes;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * This instance's copy of all API keys, so that a request needs no query. It never forgets a key or a revocation, and
 * gives back to the database any that a restore or failover has taken from it.
 */
@Component
final class KeyRing {

    /** No key is accepted on an older reading. That is what bounds the delay of a revocation. */
    private static final long MAX_AGE = Duration.ofSeconds(2).toNanos();

    private static final Logger LOG = LoggerFactory.getLogger(KeyRing.class);

    private final KeyRows rows;
    private final Clients clients;
    private final SecretHashes hashes;
    /** By hash, so that the time a lookup takes says nothing about any key. */
    private final Map<String, KeyRow> known = new ConcurrentHashMap<>();

    private final Map<String, String> endingsInSettings = new HashMap<>();
    private final ReentrantLock updating = new ReentrantLock();
    /** Only requests take it, so they never wait behind a periodic reading that hangs on a dead connection. */
    private final ReentrantLock asking = new ReentrantLock();

    private final AtomicLong readAt = new AtomicLong(System.nanoTime());
    private volatile List<KeyRow> lost = List.of();
    private @Nullable Long checksum;
    private @Nullable FailedRead failed;

    record Caller(Clients.Account account, ApiKeyLabel key) {}

    private record FailedRead(long at, DataAccessException error) {}

    KeyRing(KeyRows rows, ConfiguredClients configured, Clients clients, SecretHashes hashes) {
        this.rows = rows;
        this.clients = clients;
        this.hashes = hashes;
        configured.all().stream()
                .flatMap(client -> client.apiKeys().stream())
                .forEach(key -> endingsInSettings.put(hashes.of(key), last4(key)));
        refresh();
        endingsInSettings.keySet().stream()
                .map(known::get)
                .filter(KeyRow::isRevoked)
                .forEach(key -> LOG.warn(
                        "The API key {} in the settings of {} was revoked, and is refused. Remove it",
                        key.label().id(),
                        key.client()));
    }

    static String last4(String key) {
        return key.substring(Math.max(0, key.length() - 4));
    }

    /** Null if the key opens nothing. Throws if that cannot be told, because the database cannot be read. */
    @Nullable
    Caller callerWith(String apiKey) {
        long asked = System.nanoTime();
        if (isTooOldFor(asked)) {
            readUnlessTriedSince(asked);
        }
        return lastKnownCallerWith(apiKey);
    }

    /** However old the reading is, so not for letting a request in. */
    @Nullable
    Caller lastKnownCallerWith(String apiKey) {
        KeyRow key = known.get(hashes.of(apiKey));
        Clients.Account account = key == null ? null : accountOpenedBy(key);
        return key == null || account == null ? null : new Caller(account, key.label());
    }

    Clients.@Nullable Account accountOpenedBy(KeyRow key) {
        boolean inUse = key.name() != null || endingsInSettings.containsKey(key.keyHash());
        return inUse && !key.isRevoked() ? clients.account(key.client()) : null;
    }

    /** Of a key from the settings nothing is stored but the hash, because it may be short. */
    @Nullable
    String last4(KeyRow key) {
        return endingsInSettings.getOrDefault(key.keyHash(), key.last4());
    }

    /** Takes in a change that this instance has committed, so that it holds here at once. */
    void learn(KeyRow key) {
        updating.lock();
        try {
            remember(key);
            checksum = null;
        } finally {
            updating.unlock();
        }
    }

    @Scheduled(fixedDelay = 500)
    void refresh() {
        read();
        for (KeyRow key : lost) {
            rows.putBack(key);
            LOG.warn(
                    "Stored {} of {} again, which the database had lost",
                    (key.isRevoked() ? "the revocation of " : "") + key.label().id(),
                    key.client());
        }
    }

    private boolean isTooOldFor(long asked) {
        return asked - readAt.get() > MAX_AGE;
    }

    /** Requests that wait together share one reading, or its failure. */
    private void readUnlessTriedSince(long asked) {
        asking.lock();
        try {
            if (!isTooOldFor(asked)) {
                return;
            }
            if (failed != null && failed.at() - asked > 0) {
                throw failed.error();
            }
            try {
                read();
            } catch (DataAccessException e) {
                failed = new FailedRead(System.nanoTime(), e);
                throw e;
            }
        } finally {
            asking.unlock();
        }
    }

    private void read() {
        long started = System.nanoTime();
        Long now = rows.checksum();
        updating.lock();
        try {
            if (!now.equals(checksum)) {
                Map<String, KeyRow> stored = rows.byHash();
                stored.values().forEach(this::remember);
                lost = known.values().stream()
                        .filter(key -> key.isAheadOf(stored.get(key.keyHash())))
                        .toList();
                checksum = now;
            }
        } finally {
            updating.unlock();
        }
        readAt.accumulateAndGet(started, Math::max);
    }

    private void remember(KeyRow key) {
        known.merge(key.keyHash(), key, (old, read) -> read.isAheadOf(old) ? read : old);
    }
}
