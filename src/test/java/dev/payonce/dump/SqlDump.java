package dev.payonce.dump;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.testing.TestDatabase;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A database as plain SQL that JDBC can run: the migrations that made it, then its rows. It needs no pg_dump. */
final class SqlDump {

    private static final String HISTORY = """
            select 'create table flyway_schema_history (' || string_agg(attname || ' ' || format_type(atttypid, atttypmod)
                || coalesce(' default ' || pg_get_expr(adbin, adrelid), ''), ', ' order by attnum) || ');'
            from pg_attribute left join pg_attrdef on adrelid = attrelid and adnum = attnum
            where attrelid = 'flyway_schema_history'::regclass and attnum > 0""";

    private static final String COLUMNS = """
            select string_agg(quote_ident(attname), ', ' order by attnum) from pg_attribute
            where attrelid = '%s'::regclass and attnum > 0 and not attisdropped and attgenerated = ''""";

    private static final String ROWS = """
            select string_agg(row_to_json(t)::text, E',\\n') from %s t having count(*) > 0""";

    private static final String INSERT = """
            insert into %1$s (%2$s) overriding system value
            select %2$s from json_populate_recordset(null::%1$s, $rows$[
            %3$s
            ]$rows$);""";

    /** A copy gives itself away as a gap, which would have every open operation looked up afresh. An upgrade does not. */
    private static final String SAME_SERVER = """
            update history set server_started = pg_postmaster_start_time(), file = pg_relation_filepath('history'),
                origin = history_origin(), timeline = history_timeline(); -- as if it had always been on this server
            update history set written_by = xmin;""";

    private static final String SEQUENCES = """
            select format('select setval(%L, %s);', sequencename, last_value) from pg_sequences
            where last_value is not null order by 1""";

    private SqlDump() {}

    static String of(TestDatabase database) throws IOException, SQLException {
        var sql = new ArrayList<>(List.of("-- Written by MakeDump. Once its release is out, this file never changes."));
        try (Connection connection = database.dataSource().getConnection()) {
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            connection.setAutoCommit(false);
            var jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            for (String script : lines(jdbc, "select script from flyway_schema_history order by installed_rank")) {
                sql.add(new ClassPathResource("db/migration/" + script).getContentAsString(UTF_8));
            }
            sql.addAll(lines(jdbc, HISTORY));
            sql.add("set session_replication_role = replica; -- the rows already hold what the triggers would add");
            for (String table : lines(jdbc, "select tablename from pg_tables where schemaname = 'public' order by 1")) {
                sql.add("delete from " + table + ";");
                String columns = lines(jdbc, COLUMNS.formatted(table)).get(0);
                lines(jdbc, ROWS.formatted(table)).forEach(rows -> sql.add(INSERT.formatted(table, columns, rows)));
            }
            sql.addAll(lines(jdbc, SEQUENCES));
            sql.add(SAME_SERVER);
        }
        return String.join("\n", sql) + "\n";
    }

    private static List<String> lines(JdbcClient jdbc, String query) {
        return jdbc.sql(query).query(String.class).list();
    }
}
