package dev.payonce.provider.spi;

/**
 * One kind of report that a provider makes: which columns it has, and what they mean. Payonce opens the file, finds the
 * header, and reads numbers and dates however a spreadsheet has spelled them. Many threads use one format at once, and a
 * line may be read more than once, so it keeps no state.
 */
public interface ReportFormat {

    /** As operators know it, such as "Adyen settlement details". */
    String name();

    /** Whether this row is the header of this format, even one that lacks a needed column. */
    boolean recognizes(ReportHeader header);

    /** Throws {@link ReportException} if a column is missing, with what to do about it. */
    void check(ReportHeader header);

    /** Reads a line below the header. Throws {@link ReportLine#invalid} or {@link ReportException#otherAccount}. */
    ReportRow read(ReportLine line);
}
