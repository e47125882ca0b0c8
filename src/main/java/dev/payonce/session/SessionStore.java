package dev.payonce.session;

import dev.payonce.database.Outages;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.session.MapSession;
import org.springframework.session.Session;
import org.springframework.session.SessionRepository;
import org.springframework.session.jdbc.JdbcIndexedSessionRepository;

/**
 * Sessions in the database, with a copy of each that this instance has seen. Operators need the overview most while the
 * database is unavailable. Only then does a copy stand in, and a session that begins then lives on this instance alone.
 */
final class SessionStore implements SessionRepository<Session> {

    /** Marks a copy that stands in. Its session may have ended at another instance. */
    static final String UNCHECKED = "payonce.unchecked";

    /** A request asks several times, and should wait for an unavailable database only once. */
    private static final long RESPITE = Duration.ofSeconds(1).toNanos();

    private final JdbcIndexedSessionRepository table;
    private final SessionRepository<Session> stored;
    private final Map<String, Copy> copies = new ConcurrentHashMap<>();
    private final Set<String> stillToDelete = ConcurrentHashMap.newKeySet();
    private volatile long failedAt = System.nanoTime() - RESPITE;

    private record Copy(MapSession session, boolean isStored) {}

    @SuppressWarnings("unchecked") // its own type of session is not public
    SessionStore(JdbcOperations jdbc, Duration idleLimit) {
        this.table = SessionTable.repository(jdbc, idleLimit);
        this.stored = (SessionRepository<Session>) (SessionRepository<?>) table;
    }

    /** Whether the database has just failed to answer. */
    boolean isUnavailable() {
        return System.nanoTime() - failedAt < RESPITE;
    }

    @Override
    public Session createSession() {
        Session session = stored.createSession();
        copies.put(session.getId(), new Copy(new MapSession(session), false));
        return session;
    }

    @Override
    public void save(Session session) {
        boolean saved = !(session instanceof MapSession) && attempt(() -> stored.save(session));
        copies.computeIfPresent(
                session.getId(), (id, old) -> new Copy(new MapSession(session), saved || old.isStored()));
    }

    @Override
    public @Nullable Session findById(String id) {
        if (stillToDelete.contains(id)) {
            return null;
        }
        var answer = new AtomicReference<@Nullable Session>();
        boolean checked = attempt(() -> answer.set(stored.findById(id)));
        Session found = answer.get();
        if (found != null) {
            copies.put(id, new Copy(new MapSession(found), true));
            return found;
        }
        Copy copy = copies.get(id);
        if (copy == null || copy.session().isExpired() || (checked && copy.isStored())) {
            copies.remove(id);
            return null;
        }
        var standIn = new MapSession(copy.session());
        standIn.setAttribute(UNCHECKED, checked ? null : true);
        return standIn;
    }

    @Override
    public void deleteById(String id) {
        stillToDelete.add(id);
        copies.remove(id);
        if (attempt(() -> stored.deleteById(id))) {
            stillToDelete.remove(id);
        }
    }

    @Scheduled(fixedDelay = 1000)
    void finishSignOuts() {
        stillToDelete.forEach(this::deleteById);
    }

    @Scheduled(initialDelay = 60_000, fixedDelay = 60_000)
    void forgetExpired() {
        copies.values().removeIf(copy -> copy.session().isExpired());
        table.cleanUpExpiredSessions();
    }

    /** False if the database is unavailable. */
    private boolean attempt(Runnable query) {
        if (isUnavailable()) {
            return false;
        }
        try {
            query.run();
            return true;
        } catch (DataAccessException e) {
            if (!Outages.isOutage(e)) {
                throw e;
            }
            Outages.report(e);
            failedAt = System.nanoTime();
            return false;
        }
    }
}
