package dev.payonce.provider.spi;

import dev.payonce.money.Money;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/**
 * One line of a report, by column name. A column that the file lacks reads as empty. Each method throws a
 * {@link ReportException} that names the line and the column if the value is not what was asked for.
 */
public interface ReportLine extends ReportHeader {

    /** The line's number in its file, from 1. */
    long number();

    boolean isEmpty(String column);

    /** A name such as a row's type, as its letters and digits in lower case. Must not be empty. */
    String keyword(String column);

    /** An id or a reference; null if empty. One that a spreadsheet has rounded is refused. */
    @Nullable
    String id(String column);

    Currency currency(String column);

    /** A signed number as written; zero if empty. The currency is the one that a symbol in the cell must stand for. */
    BigDecimal amount(String column, Currency currency);

    /** Major units as money. Refuses, in the name of this column, a fraction of a minor unit. */
    Money money(String column, BigDecimal major, Currency currency);

    /** A time with no offset of its own is in this zone or, with null, in the provider's {@code reports.time-zone}. */
    Instant time(String column, @Nullable ZoneId zone);

    /** The day as written, whatever the zone. */
    LocalDate day(String column);

    /**
     * Makes the {@link ReportRow#id} of a row that has none of its own, from values that every copy of the row has. Rows
     * of one file with equal values are numbered, so that each counts. Call it once for a line.
     */
    String identity(@Nullable Object... values);

    /** To be thrown, as in {@code invalid("type", "is no known type")}. The message quotes the cell. */
    ReportException invalid(String column, String problem);

    /** What {@link #keyword} makes of a text, for comparing the two. */
    static String keywordOf(String text) {
        var letters = new StringBuilder(text.length());
        Normalizer.normalize(text, Normalizer.Form.NFKC)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .map(Character::toLowerCase)
                .forEach(letters::appendCodePoint);
        return letters.toString();
    }
}
