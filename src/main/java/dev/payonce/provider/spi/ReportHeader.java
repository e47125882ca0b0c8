package dev.payonce.provider.spi;

/** A report's column names. Only their letters and digits count, so {@code created_utc} finds {@code Created (UTC)}. */
public interface ReportHeader {

    boolean has(String column);

    /** Refuses the file unless it has all of these. */
    default void require(String... columns) {
        for (String column : columns) {
            if (!has(column)) {
                throw new ReportException(
                        "The file has no column '" + column + "'. Make the report again with that column.");
            }
        }
    }
}
