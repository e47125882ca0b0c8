package dev.payonce.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** The databases that releases wrote. */
public final class Dumps {

    public static final Path FOLDER = Path.of("src/test/resources/dumps");
    public static final Path FIRST_RELEASE = FOLDER.resolve("0.1.0.sql");

    private static final Pattern UPDATED_AT = Pattern.compile("\"updated_at\":\"([^\"]+)\"");

    private Dumps() {}

    public static List<Path> all() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.filter(file -> file.toString().endsWith(".sql"))
                    .sorted()
                    .toList();
        }
    }

    /**
     * Loads it with the database's clock at this long after its last change. The clock is set first, because a column's
     * default keeps the function that it was made with.
     */
    public static void loadAfter(Duration time, Path dump, TestDatabase database) throws IOException {
        Instant made = UPDATED_AT
                .matcher(Files.readString(dump))
                .results()
                .map(found -> OffsetDateTime.parse(found.group(1)).toInstant())
                .max(Comparator.naturalOrder())
                .orElseThrow();
        load(
                dump,
                database.withClockShifted(Duration.between(Instant.now(), made.plus(time)))
                        .dataSource());
    }

    /** The fakes listen at other ports than when the dump was made, so each is declared the account that it knows. */
    public static Settings withSameAccounts(Settings settings, TestDatabase database, String... providers) {
        database.jdbc()
                .sql("select provider, account from provider_account where provider = any(?) order by seq")
                .param(providers)
                .query(row -> {
                    settings.with("payonce.providers." + row.getString(1) + ".same-account-as", row.getString(2));
                });
        return settings;
    }

    /** Into an empty database, and without migrating it. */
    public static void load(Path dump, DataSource database) throws IOException {
        new JdbcTemplate(database).execute(Files.readString(dump));
    }
}
