package dev.payonce.report;

import dev.payonce.provider.spi.ReportHeader;
import dev.payonce.provider.spi.ReportLine;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** A row taken as the names of the columns below it. */
final class Header implements ReportHeader {

    private final Cells cells;
    private final List<String> keywords;
    private final Map<String, int[]> positions = new ConcurrentHashMap<>();

    Header(Cells cells) {
        this.cells = cells;
        this.keywords = cells.texts().stream().map(ReportLine::keywordOf).toList();
    }

    @Override
    public boolean has(String column) {
        return positionsOf(column).length > 0;
    }

    /** Several if the file repeats the name. */
    int[] positionsOf(String column) {
        int[] known = positions.get(column);
        return known != null ? known : positions.computeIfAbsent(column, this::find);
    }

    private int[] find(String column) {
        String wanted = ReportLine.keywordOf(column);
        return IntStream.range(0, keywords.size())
                .filter(position -> !wanted.isEmpty() && keywords.get(position).equals(wanted))
                .toArray();
    }

    /** As where two files were joined. */
    boolean isRepeatedBy(Cells row) {
        return row.firstText().equals(cells.firstText()) && new Header(row).keywords.equals(keywords);
    }

    long line() {
        return cells.line();
    }

    int width() {
        return keywords.size();
    }
}
