package dev.payonce.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** The databases that releases wrote. */
public final class Dumps {

    public static final Path FIRST_RELEASE = Path.of("src/test/resources/dumps/0.1.0.sql");

    private Dumps() {}

    /** Into an empty database, and without migrating it. */
    public static void load(Path dump, DataSource database) throws IOException {
        new JdbcTemplate(database).execute(Files.readString(dump));
    }
}
