package dev.payonce.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Streams CSV that a spreadsheet can open safely. Rows come a page at a time, so no download holds much memory. */
@Component
public final class CsvDownloads {

    /** Exports share the connection pool with payments. */
    private static final int MOST_AT_ONCE = 2;

    private static final int PAGE_SIZE = 500;
    private static final int LONGEST_NAME = 120;

    /**
     * Where a spreadsheet could start a formula. One that splits at semicolons or tabs ignores our quotes. Of several
     * separators in a row, such as CR and LF, only the last starts it.
     */
    private static final Pattern FORMULA =
            Pattern.compile("(?:^|(?<=[;\\t\\r\\n]))(?=[\\s\\h\"&&[^\\t\\r\\n]]*+[=+\\-@\uff1d\uff0b\uff0d\uff20])");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d&&[\\u0000-\\ud7ff]]+");

    private final Semaphore running = new Semaphore(MOST_AT_ONCE);

    /** A column's name, and its cell for a row. */
    public record Column<T>(String name, Function<T, String> cell) {

        public static <T> Column<T> text(String name, Function<T, @Nullable Object> value) {
            return new Column<>(name, row -> escapeFormulas(Objects.toString(value.apply(row), "")));
        }

        /** Unlike text, it may begin with a minus sign. */
        public static <T> Column<T> number(String name, Function<T, @Nullable BigDecimal> value) {
            return new Column<>(name, row -> {
                BigDecimal number = value.apply(row);
                return number == null ? "" : number.toPlainString();
            });
        }
    }

    /** Hands over the rows, a page at a time. */
    public interface Pages<T> {
        void forEach(Consumer<List<T>> action);

        /** From a list that takes a cursor and a limit. */
        static <T> Pages<T> of(BiFunction<@Nullable String, Integer, Page<T>> list) {
            return action -> {
                String cursor = null;
                do {
                    Page<T> page = list.apply(cursor, PAGE_SIZE);
                    action.accept(page.data());
                    cursor = page.nextCursor();
                } while (cursor != null);
            };
        }
    }

    /** Names a file for what it holds and the filters that chose its rows, as in {@code payments-failed-acme.csv}. */
    public static String fileName(String subject, @Nullable String... filters) {
        String words = Stream.concat(Stream.of(subject), Stream.of(filters))
                .filter(Objects::nonNull)
                .flatMap(filter -> WORD.matcher(Texts.quotable(filter)).results())
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .collect(joining("-"));
        return words.substring(0, Math.min(words.length(), LONGEST_NAME)) + ".csv";
    }

    /** The text with an apostrophe before whatever could run as a formula. */
    public static String escapeFormulas(String text) {
        return FORMULA.matcher(text).replaceAll("'");
    }

    public <T> void write(String fileName, List<Column<T>> columns, Pages<T> pages, HttpServletResponse response)
            throws IOException {
        if (!running.tryAcquire()) {
            throw Problem.overloaded(MOST_AT_ONCE + " exports are already running on this instance.");
        }
        try {
            response.setContentType("text/csv;charset=UTF-8");
            response.setHeader(
                    HttpHeaders.CONTENT_DISPOSITION,
                    ContentDisposition.attachment()
                            .filename(fileName, UTF_8)
                            .build()
                            .toString());
            var out = new OutputStreamWriter(response.getOutputStream(), UTF_8);
            out.write('\ufeff'); // without this mark, Excel does not read UTF-8
            // Never closed: after a failure, that would end the download as if it were whole.
            CsvWriter csv =
                    CsvWriter.builder().quoteStrategy(QuoteStrategies.ALWAYS).build(out);
            csv.writeRecord(columns.stream().map(Column::name).toList());
            pages.forEach(page -> send(page, columns, csv));
        } catch (RuntimeException e) {
            if (!response.isCommitted()) {
                response.reset(); // so that the error can be told
            }
            throw e;
        } finally {
            running.release();
        }
    }

    private static <T> void send(List<T> page, List<Column<T>> columns, CsvWriter csv) {
        for (T row : page) {
            csv.writeRecord(
                    columns.stream().map(column -> column.cell().apply(row)).toList());
        }
        try {
            csv.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
