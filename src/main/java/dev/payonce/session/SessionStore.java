package dev.payonce.session;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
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

    private final JdbcIndexedSessionRepository table;
    private final SessionRepository<Session> stored;
    private final Map<String, Copy> copies = new ConcurrentHashMap<>();
    private final Set<String> stillToDelete = ConcurrentHashMap.newKeySet();
    // Apart, since a database that takes no writes can still say that a session has ended.
    private final QueryBreaker reads = new QueryBreaker();
    private final QueryBreaker writes = new QueryBreaker();

    private record Copy(MapSession session, boolean isStored) {}

    @SuppressWarnings("unchecked") // its own type of session is not public
    SessionStore(DataSource database, Duration idleLimit) {
        this.table = SessionTable.repository(database, idleLimit);
        this.stored = (SessionRepository<Session>) (SessionRepository<?>) table;
    }

    /** Whether the database has just failed to answer. */
    boolean isUnavailable() {
        return reads.hasJustFailed();
    }

    @Override
    public Session createSession() {
        Session session = stored.createSession();
        copies.put(session.getId(), new Copy(new MapSession(session), false));
        return session;
    }

    @Override
    public void save(Session session) {
        boolean saved = !(session instanceof MapSession) && write(() -> stored.save(session));
        copies.computeIfPresent(
                session.getId(), (id, old) -> new Copy(new MapSession(session), saved || old.isStored()));
    }

    @Override
    public @Nullable Session findById(String id) {
        if (stillToDelete.contains(id)) {
            return null;
        }
        var answer = new AtomicReference<@Nullable Session>();
        boolean checked = reads.attempt(() -> answer.set(stored.findById(id)));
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
        if (write(() -> stored.deleteById(id))) {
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

    private boolean write(Runnable change) {
        return !isUnavailable() && writes.attempt(change);
    }
}
