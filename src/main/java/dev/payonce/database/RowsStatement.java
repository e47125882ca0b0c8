package dev.payonce.database;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementSetter;
import org.springframework.jdbc.core.RowMapper;

/** A statement with a {@code %s} for each set of {@link Columns} that it reads its input from. */
public final class RowsStatement {

    private final JdbcTemplate jdbc;
    private final String template;
    private final Map<Integer, String> forms = new ConcurrentHashMap<>();

    public RowsStatement(JdbcTemplate jdbc, String template) {
        this.jdbc = jdbc;
        this.template = template;
    }

    public <R> List<R> query(RowMapper<R> mapper, Columns.Rows<?>... inputs) {
        return jdbc.query(sql(inputs), binding(inputs), mapper);
    }

    public void update(Columns.Rows<?>... inputs) {
        jdbc.update(sql(inputs), binding(inputs));
    }

    private String sql(Columns.Rows<?>[] inputs) {
        int form = 0;
        for (Columns.Rows<?> input : inputs) {
            form = form * 2 + (input.isLone() ? 1 : 0);
        }
        return forms.computeIfAbsent(
                form,
                key -> template.formatted(
                        Stream.of(inputs).map(Columns.Rows::sql).toArray()));
    }

    private static PreparedStatementSetter binding(Columns.Rows<?>[] inputs) {
        return statement -> {
            int index = 1;
            for (Columns.Rows<?> input : inputs) {
                index = input.bind(statement, index);
            }
        };
    }
}
