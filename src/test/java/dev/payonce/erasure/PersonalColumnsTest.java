package dev.payonce.erasure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.SharedService;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No table or column gets into the schema without a decision on whether it can hold personal data. */
class PersonalColumnsTest extends SharedService {

    private static final Path LIST = Path.of("src/test/resources/personal-data.txt");

    @Test
    void everyTableAndEveryColumnThatCanHoldTextIsDeclared() {
        List<String> inSchema = database.jdbc().sql("""
                select table_name || coalesce('.' || c.column_name, '') from information_schema.tables t
                left join (
                    select table_schema, table_name, column_name from information_schema.columns
                    where udt_name !~ '^_?(int[248]|numeric|float[48]|bool|timestamptz|date|interval|uuid|xid)$') c using (table_schema, table_name)
                where table_schema = 'public' and table_type = 'BASE TABLE' and table_name <> 'flyway_schema_history'""").query(String.class).list();

        List<String> declared = declared("erased|kept|free");
        assertThat(inSchema)
                .filteredOn(name -> !declared.contains(name))
                .as("missing from " + LIST)
                .isEmpty();
        assertThat(declared)
                .filteredOn(name -> !inSchema.contains(name))
                .as("in the list, but not in the schema")
                .isEmpty();
    }

    /** The columns with a verdict that matches. A table with no text stands for itself. */
    static List<String> declared(String verdict) {
        try (Stream<String> lines = Files.lines(LIST)) {
            return lines.map(
                            line -> List.of(line.replaceFirst("#.*", "").strip().split(" +")))
                    .filter(words -> words.size() > 1 && words.get(1).matches(verdict))
                    .flatMap(words -> words.size() == 2
                            ? Stream.of(words.get(0))
                            : words.stream().skip(2).map(column -> words.get(0) + "." + column))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
