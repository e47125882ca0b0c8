package dev.payonce.operation.store;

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

    private static final String ROWS = """
            select format('insert into %1$s overriding system value select * from json_populate_record(null::%1$s, %%L);',
                row_to_json(t)) from %1$s t""";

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
                sql.addAll(lines(jdbc, ROWS.formatted(table)));
            }
            sql.addAll(lines(jdbc, SEQUENCES));
        }
        return String.join("\n", sql) + "\n";
    }

    private static List<String> lines(JdbcClient jdbc, String query) {
        return jdbc.sql(query).query(String.class).list();
    }
}
