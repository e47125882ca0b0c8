package dev.payonce.database;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How objects become the rows of a subquery, so that one {@link RowsStatement} serves any number of them. */
public final class Columns<T> {

    private final List<Column<T>> columns = new ArrayList<>();

    private record Column<T>(String name, String type, Function<T, ? extends @Nullable Object> value) {}

    /** The value's {@code toString} must be what PostgreSQL reads as that type. */
    public Columns<T> add(String name, String type, Function<T, ? extends @Nullable Object> value) {
        columns.add(new Column<>(name, type, value));
        return this;
    }

    /** The names, separated by commas. */
    public String names() {
        return columns.stream().map(Column::name).collect(Collectors.joining(", "));
    }

    public Rows<T> of(List<T> items) {
        return new Rows<>(this, items);
    }

    /** A lone row goes as plain parameters, which cost less to send and to read than an array for each column. */
    public record Rows<T>(Columns<T> shape, List<T> items) {

        boolean isLone() {
            return items.size() == 1;
        }

        String sql() {
            return shape.columns.stream()
                    .map(c -> isLone()
                            ? "?::" + c.type() + " as " + c.name()
                            : "unnest(?::" + c.type() + "[]) as " + c.name())
                    .collect(Collectors.joining(", ", "(select ", ")"));
        }

        /** Returns the next free index. */
        int bind(PreparedStatement statement, int first) throws SQLException {
            int index = first;
            for (Column<T> column : shape.columns) {
                @Nullable String[] values = new String[items.size()];
                boolean allNull = true;
                for (int i = 0; i < values.length; i++) {
                    values[i] = Objects.toString(column.value().apply(items.get(i)), null);
                    allNull &= values[i] == null;
                }
                if (isLone()) {
                    statement.setObject(index++, values[0], Types.OTHER);
                } else {
                    statement.setObject(index++, allNull ? new String[0] : values); // PostgreSQL pads it with nulls
                }
            }
            return index;
        }
    }
}
