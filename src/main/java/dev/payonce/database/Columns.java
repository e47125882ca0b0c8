package dev.payonce.database;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Turns rows into the parallel arrays that {@code unnest} takes, so that one statement serves any number of them. */
public final class Columns<T> {

    private final List<T> rows;
    private final List<Object> arrays;

    private Columns(List<T> rows, List<Object> arrays) {
        this.rows = rows;
        this.arrays = arrays;
    }

    public static <T> Columns<T> of(List<T> rows) {
        return new Columns<>(rows, new ArrayList<>());
    }

    /** Goes on with the columns of other rows, for the same statement. */
    public <U> Columns<U> then(List<U> others) {
        return new Columns<>(others, arrays);
    }

    /** A {@code text[]}, which the statement casts where it needs another type. */
    public Columns<T> text(Function<T, @Nullable String> column) {
        @Nullable String[] values = new String[rows.size()];
        Arrays.setAll(values, i -> column.apply(rows.get(i)));
        arrays.add(values);
        return this;
    }

    /** A {@code bigint[]}. */
    public Columns<T> number(java.util.function.ToLongFunction<T> column) {
        arrays.add(rows.stream().mapToLong(column).toArray());
        return this;
    }

    /** A {@code boolean[]}. */
    public Columns<T> flag(Predicate<T> column) {
        boolean[] values = new boolean[rows.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = column.test(rows.get(i));
        }
        arrays.add(values);
        return this;
    }

    /** A {@code text[]} to cast to {@code timestamptz[]}. */
    public Columns<T> time(Function<T, @Nullable Instant> column) {
        return text(row -> Objects.toString(column.apply(row), null));
    }

    /** Runs the statement with these arrays as its parameters. */
    public JdbcClient.StatementSpec in(JdbcClient jdbc, String sql) {
        return jdbc.sql(sql).params(arrays);
    }
}
