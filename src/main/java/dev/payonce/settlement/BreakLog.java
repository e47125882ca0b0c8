package dev.payonce.settlement;

import dev.payonce.database.Columns;
import dev.payonce.database.RowsStatement;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Keeps the breaks in step with the differences that are found. A break never changes: if its facts do, it is closed and
 * another is opened, so that nobody resolves what they have not seen.
 */
@Component
final class BreakLog {

    private static final Columns<Found> FOUND = new Columns<Found>()
            .add("provider", "text", Found::provider)
            .add("report_id", "uuid", Found::report)
            .add("scope_id", "uuid", f -> f.difference.scopeId())
            .add("facts", "text", f -> f.difference.facts())
            .add("type", "text", f -> f.difference.type().code())
            .add("message", "text", f -> f.difference.message())
            .add("payment_id", "uuid", f -> f.difference.client() == null ? null : f.difference.scopeId())
            .add("client", "text", f -> f.difference.client())
            .add("subject", "text", f -> f.difference.subject());

    /** A resolved break loses its facts too, so that the same difference opens a new one if it ever comes back. */
    private static final String END = """
            update settlement_break
            set facts = '', state = case state when 'open' then 'closed' else state end, closed_at = coalesce(closed_at, now())
            where seq = any(?::bigint[])""";

    private final JdbcClient jdbc;
    private final RowsStatement insert;

    private record Found(String provider, @Nullable UUID report, Difference difference) {}

    private record Key(UUID scopeId, String facts) {

        static Key of(Difference difference) {
            return new Key(difference.scopeId(), difference.facts());
        }
    }

    private record Stored(long seq, boolean open) {}

    /** The breaks of some scopes whose difference still stands, open or resolved. */
    static final class Known {

        private final Map<Key, Stored> breaks = new HashMap<>();

        boolean has(Difference difference) {
            return breaks.containsKey(Key.of(difference));
        }

        boolean isResolved(Difference difference) {
            Stored stored = breaks.get(Key.of(difference));
            return stored != null && !stored.open();
        }
    }

    BreakLog(JdbcClient jdbc, JdbcTemplate template) {
        this.jdbc = jdbc;
        this.insert =
                new RowsStatement(template, "insert into settlement_break (" + FOUND.names() + ") select * from %s f");
    }

    Known of(String provider, Collection<UUID> scopes) {
        var known = new Known();
        jdbc.sql("""
                select b.* from unnest(?::uuid[]) s (id),
                    lateral (select scope_id, facts, seq, state, provider from settlement_break where scope_id = s.id offset 0) b
                where b.provider = ? and b.state <> 'closed' and b.facts <> ''""").params(Cells.of(scopes), provider).query(row -> {
            known.breaks.put(
                    new Key(row.getObject(1, UUID.class), row.getString(2)),
                    new Stored(row.getLong(3), row.getString(4).equals("open")));
        });
        return known;
    }

    /** {@code found} is all that differs in these scopes now. Returns how many breaks that opens. */
    int record(String provider, @Nullable UUID report, Known known, Set<UUID> scopes, List<Difference> found) {
        Set<Key> current = found.stream().map(Key::of).collect(Collectors.toSet());
        Long[] gone = known.breaks.entrySet().stream()
                .filter(one -> scopes.contains(one.getKey().scopeId()) && !current.contains(one.getKey()))
                .map(one -> one.getValue().seq())
                .toArray(Long[]::new);
        if (gone.length > 0) {
            jdbc.sql(END).param(gone).update();
        }
        List<Found> news = found.stream()
                .filter(difference -> !known.has(difference))
                .map(difference -> new Found(provider, report, difference))
                .toList();
        if (!news.isEmpty()) {
            insert.update(FOUND.of(news));
        }
        return news.size();
    }
}
