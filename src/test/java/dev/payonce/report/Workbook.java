package dev.payonce.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a bare XLSX file from lines of comma-separated cells. A cell that begins with {@code #} is stored as a number. */
final class Workbook {

    private static final String TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private final List<String> sheets = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    private boolean from1904;

    Workbook from1904() {
        from1904 = true;
        return this;
    }

    /** The table starts at B4, as in Adyen's workbooks. */
    Workbook sheet(String lines) {
        var xml = new StringBuilder("<worksheet><sheetData>");
        int row = 4;
        for (String line : lines.lines().toList()) {
            xml.append("<row r=\"%d\">".formatted(row));
            char column = 'B';
            for (String cell : line.split(",", -1)) {
                String place = "<c r=\"" + column++ + row + "\"";
                if (cell.startsWith("#")) {
                    xml.append(place + "><v>" + cell.substring(1) + "</v></c>");
                } else if (!cell.isEmpty()) {
                    xml.append(place + " t=\"s\"><v>" + texts.size() + "</v></c>");
                    texts.add("<si><t>" + cell + "</t></si>");
                }
            }
            xml.append("</row>");
            row++;
        }
        sheets.add(xml + "</sheetData></worksheet>");
        return this;
    }

    byte[] bytes() {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            var names = new StringBuilder();
            var targets = new StringBuilder();
            for (int i = 1; i <= sheets.size(); i++) {
                names.append("<sheet name=\"Sheet%1$d\" sheetId=\"%1$d\" r:id=\"s%1$d\"/>".formatted(i));
                targets.append("<Relationship Id=\"s%1$d\" Target=\"worksheets/sheet%1$d.xml\"/>".formatted(i));
                add(zip, "xl/worksheets/sheet" + i + ".xml", sheets.get(i - 1));
            }
            add(zip, "[Content_Types].xml", """
                    <Types><Override PartName="/xl/workbook.xml" ContentType="%1$ssheet.main+xml"/>
                    <Override PartName="/xl/sharedStrings.xml" ContentType="%1$ssharedStrings+xml"/></Types>""".formatted(TYPE));
            add(zip, "xl/workbook.xml", """
                    <workbook xmlns:r="%s"><workbookPr date1904="%s"/><sheets>%s</sheets></workbook>""".formatted(RELATIONS, from1904 ? 1 : 0, names));
            add(zip, "xl/_rels/workbook.xml.rels", "<Relationships>" + targets + "</Relationships>");
            add(zip, "xl/sharedStrings.xml", "<sst>" + String.join("", texts) + "</sst>");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static void add(ZipOutputStream zip, String name, String content) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(content.getBytes(UTF_8));
    }
}
