package dev.payonce.report;

import dev.payonce.money.Money;
import dev.payonce.provider.spi.ReportException;
import dev.payonce.provider.spi.ReportLine;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Currency;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A row of cells as a format reads it: by column name, with faults that say where they are. */
record Line(Header header, Cells cells, Spelling spelling, Function<@Nullable Object[], String> identities)
        implements ReportLine {

    private static final int MAX_VALUE_LENGTH = 255;
    private static final int MAX_QUOTED = 40;

    /** How one file writes its values. */
    record Spelling(Amounts amounts, Dates dates, ZoneId zone) {}

    @Override
    public long number() {
        return cells.line();
    }

    @Override
    public boolean has(String column) {
        return header.has(column);
    }

    @Override
    public boolean isEmpty(String column) {
        return text(column).isEmpty();
    }

    @Override
    public String keyword(String column) {
        return read(column, ReportLine::keywordOf);
    }

    @Override
    public @Nullable String id(String column) {
        return isEmpty(column) ? null : read(column, text -> Identifiers.read(text, isNumeric(column)));
    }

    @Override
    public Currency currency(String column) {
        return read(
                column,
                code -> Money.currencyOf(Normalizer.normalize(code, Normalizer.Form.NFKC))
                        .orElseThrow(() -> new BadValue("is no currency. Write its code, as in EUR")));
    }

    @Override
    public BigDecimal amount(String column, Currency currency) {
        if (isEmpty(column)) {
            return BigDecimal.ZERO;
        }
        return isNumeric(column)
                ? read(column, Amounts::ofNumber)
                : read(column, text -> spelling.amounts().ofText(text, currency));
    }

    @Override
    public Money money(String column, BigDecimal major, Currency currency) {
        int decimals = currency.getDefaultFractionDigits();
        try {
            return new Money(major.movePointRight(decimals).longValueExact(), currency);
        } catch (ArithmeticException fraction) {
            throw invalid(column, "has more decimals than the " + decimals + " of " + currency + ". Correct it");
        }
    }

    @Override
    public Instant time(String column, @Nullable ZoneId zone) {
        return read(column, spelling.dates()::read).in(zone != null ? zone : spelling.zone());
    }

    @Override
    public LocalDate day(String column) {
        return read(column, spelling.dates()::read).local().toLocalDate();
    }

    @Override
    public String identity(@Nullable Object... values) {
        return identities.apply(values);
    }

    @Override
    public ReportException invalid(String column, String problem) {
        int[] positions = header.positionsOf(column);
        String text = positions.length == 0 ? "" : cells.text(positions[0]);
        return new ReportException("Line " + number() + ", column '" + column + "': "
                + (text.isEmpty() ? "the cell" : "'" + quoted(text) + "'") + " " + problem + ".");
    }

    /** Messages are stored and logged, and a shifted column can hold anything. So a run like a card number's is masked. */
    private static String quoted(String text) {
        String start = text.substring(0, Math.min(text.length(), MAX_VALUE_LENGTH))
                .replaceAll("\\p{Cntrl}", " ")
                .replaceAll("(\\d{4})(?:[ -]?\\d){9,}", "$1...");
        return start.codePointCount(0, start.length()) > MAX_QUOTED
                ? start.substring(0, start.offsetByCodePoints(0, MAX_QUOTED)) + "..."
                : start;
    }

    private <T> T read(String column, Function<String, T> reader) {
        String text = text(column);
        if (text.isEmpty()) {
            throw invalid(column, "is empty. Fill it in, or remove the line");
        }
        if (text.length() > MAX_VALUE_LENGTH) {
            throw invalid(column, "is longer than " + MAX_VALUE_LENGTH + " characters. Correct it");
        }
        try {
            return reader.apply(text);
        } catch (BadValue bad) {
            throw invalid(column, String.valueOf(bad.getMessage()));
        }
    }

    private String text(String column) {
        int[] positions = header.positionsOf(column);
        String text = positions.length == 0 ? "" : cells.text(positions[0]);
        for (int i = 1; i < positions.length; i++) {
            if (!cells.text(positions[i]).equals(text)) {
                throw invalid(column, "differs from a second column of that name. Remove or rename one of them");
            }
        }
        return text;
    }

    private boolean isNumeric(String column) {
        return cells.numeric().contains(header.positionsOf(column)[0]);
    }
}
