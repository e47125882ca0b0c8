package dev.payonce.session;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.time.Duration;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.support.GenericConversionService;
import org.springframework.core.serializer.support.SerializingConverter;
import org.springframework.jdbc.core.BatchPreparedStatementSetter;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.session.jdbc.JdbcIndexedSessionRepository;
import org.springframework.transaction.support.TransactionOperations;

/** Sets up Spring Session's repository to store each id as a hash, so that a dump of the database opens no session. */
final class SessionTable {

    private static final String HASHED = "sha256(convert_to(?, 'UTF8'))";

    /** Sessions hold only text, and the messages that outlast a redirect. */
    private static final ObjectInputFilter READABLE = ObjectInputFilter.Config.createFilter(
            "maxdepth=10;java.lang.*;java.util.*;java.util.concurrent.CopyOnWriteArrayList;"
                    + "org.springframework.util.*;org.springframework.web.servlet.FlashMap;!*");

    private SessionTable() {}

    static JdbcIndexedSessionRepository repository(DataSource database, Duration idleLimit) {
        // No transactions, so that a frozen instance holds no lock. Half a session is one with nobody signed in.
        var table =
                new JdbcIndexedSessionRepository(new Unbatched(database), TransactionOperations.withoutTransaction());
        table.setTableName("console_session");
        table.setDefaultMaxInactiveInterval(idleLimit);
        table.setCreateSessionQuery("""
                insert into %TABLE_NAME% (primary_id, id_hash, creation_time, last_access_time, max_inactive_interval,
                    expiry_time, principal_name)
                values (?,\s""" + HASHED + ", ?, ?, ?, ?, ?) on conflict do nothing");
        table.setGetSessionQuery("""
                select s.*, given.session_id, a.attribute_name, a.attribute_bytes
                from (select ?::text session_id) given
                join %TABLE_NAME% s on s.id_hash = sha256(convert_to(given.session_id, 'UTF8'))
                left join %TABLE_NAME%_attributes a on a.session_primary_id = s.primary_id""");
        table.setUpdateSessionQuery(
                "update %TABLE_NAME% set id_hash = " + HASHED
                        + ", last_access_time = ?, max_inactive_interval = ?, expiry_time = ?, principal_name = ? where primary_id = ?");
        table.setDeleteSessionQuery("delete from %TABLE_NAME% where id_hash = " + HASHED);
        // Two requests of a double click both leave a message.
        table.setCreateSessionAttributeQuery("""
                insert into %TABLE_NAME%_attributes (session_primary_id, attribute_name, attribute_bytes) values (?, ?, ?)
                on conflict (session_primary_id, attribute_name) do update set attribute_bytes = excluded.attribute_bytes""");
        var conversions = new GenericConversionService();
        conversions.addConverter(Object.class, byte[].class, new SerializingConverter());
        conversions.addConverter(new AttributeReader());
        table.setConversionService(conversions);
        return table;
    }

    /** Through a pooler, a batch would need a transaction. */
    private static final class Unbatched extends JdbcTemplate {

        Unbatched(DataSource database) {
            super(database);
        }

        @Override
        public int[] batchUpdate(String sql, BatchPreparedStatementSetter rows) {
            return IntStream.range(0, rows.getBatchSize())
                    .map(row -> update(sql, statement -> rows.setValues(statement, row)))
                    .toArray();
        }
    }

    /** What another release wrote, and this one cannot read, counts as absent. A login is text, so that always reads. */
    private static final class AttributeReader implements Converter<byte[], @Nullable Object> {

        @Override
        public @Nullable Object convert(byte[] stored) {
            try (var objects = new ObjectInputStream(new ByteArrayInputStream(stored))) {
                objects.setObjectInputFilter(READABLE);
                return objects.readObject();
            } catch (IOException | ClassNotFoundException unreadable) {
                return null;
            }
        }
    }
}
