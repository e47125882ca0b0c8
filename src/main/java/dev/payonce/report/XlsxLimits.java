package dev.payonce.report;

import dev.payonce.provider.spi.ReportException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Refuses a workbook that would unpack to more than the heap can take, before any of it is parsed. */
final class XlsxLimits {

    private static final long MIB = 1 << 20;

    /** Sheets are streamed, but the other parts are held in memory, above all the texts that the sheets share. */
    private static final long MAX_HELD_BYTES = 48 * MIB;

    private static final int MAX_BYTES_BETWEEN_TAGS = 8 * Table.MAX_CELL_LENGTH;

    private XlsxLimits() {}

    static void check(Path file) throws IOException {
        try (var zip = new ZipFile(file.toFile())) {
            List<? extends ZipEntry> parts = Collections.list(zip.entries());
            double all = parts.stream().mapToDouble(ZipEntry::getSize).sum();
            double held = parts.stream()
                    .filter(part -> !part.getName().contains("worksheets/"))
                    .mapToDouble(ZipEntry::getSize)
                    .sum();
            if (all > ReportFile.MAX_BYTES || held > MAX_HELD_BYTES) {
                throw new ReportException("The workbook unpacks to more than " + ReportFile.MAX_BYTES / MIB
                        + " MiB, or its texts to more than " + MAX_HELD_BYTES / MIB
                        + " MiB. Upload the report as CSV.");
            }
            for (ZipEntry part : parts) {
                try (InputStream content = zip.getInputStream(part)) {
                    checkContent(part, content);
                }
            }
        } catch (ZipException | EOFException unreadable) {
            throw XlsxTable.damaged();
        }
    }

    /** The sizes above are only what the archive says of itself. */
    private static void checkContent(ZipEntry part, InputStream content) throws IOException {
        boolean xml = part.getName().endsWith(".xml");
        byte[] buffer = new byte[1 << 16];
        long left = part.getSize();
        int sinceTag = 0;
        for (int read = content.read(buffer); read >= 0; read = content.read(buffer)) {
            left -= read;
            if (left < 0) {
                throw XlsxTable.damaged();
            }
            for (int i = 0; xml && i < read; i++) {
                sinceTag = buffer[i] == '<' ? 0 : sinceTag + 1;
            }
            if (sinceTag > MAX_BYTES_BETWEEN_TAGS) {
                throw new ReportException(
                        "The workbook has a cell of more than " + Table.MAX_CELL_LENGTH + " characters. Shorten it.");
            }
        }
    }
}
