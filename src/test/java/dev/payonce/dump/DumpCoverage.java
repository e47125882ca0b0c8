package dev.payonce.dump;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.TestDatabase;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/** Refuses a dump that would prove nothing about some part of the schema. */
final class DumpCoverage {

    private static final List<String> MAY_BE_EMPTY = List.of(
            "report_chunk", // a file's rows, only until its import ends
            "report_fetch_lease", // which instance is fetching right now
            "review"); // a queue that is worked off within a second

    private DumpCoverage() {}

    /** Loads the dump into a new database, which also shows that it can be loaded. */
    static void check(String sql) {
        var copy = new JdbcTemplate(TestDatabase.create().dataSource());
        copy.execute(sql);

        assertThat(copy.queryForList("select tablename from pg_tables where schemaname = 'public'", String.class))
                .filteredOn(table -> copy.queryForList("select from " + table).isEmpty())
                .as("empty tables")
                .isSubsetOf(MAY_BE_EMPTY);
        assertThat(copy.queryForList("""
                        select format('select from %I where %I is not null', table_name, column_name)
                        from information_schema.columns where table_schema = 'public' and data_type in ('json', 'jsonb')""", String.class))
                .filteredOn(query -> copy.queryForList(query).isEmpty())
                .as("columns of JSON with no document")
                .isEmpty();
        assertThat(List.of("REVERT_FAILED", "UNDELIVERABLE", "DELIVERED", "ATTEMPT", "ASKING", "DISABLED", "DELETED"))
                .allMatch(state -> sql.contains('"' + state + '"'));
    }
}
