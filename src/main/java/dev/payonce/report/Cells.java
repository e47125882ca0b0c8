package dev.payonce.report;

import java.util.List;
import java.util.Set;

/**
 * One row of a table, as it was stored.
 *
 * @param numeric the positions of a workbook's number cells, whose text is a plain decimal
 */
record Cells(long line, List<String> texts, Set<Integer> numeric) {

    /** Empty past the end, because some programs leave out a row's last empty cells. */
    String text(int position) {
        return position < texts.size() ? trim(texts.get(position)) : "";
    }

    /** Empty only if the whole row is. */
    String firstText() {
        for (int position = 0; position < texts.size(); position++) {
            String text = text(position);
            if (!text.isEmpty()) {
                return text;
            }
        }
        return "";
    }

    private static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isPadding(text.charAt(start))) {
            start++;
        }
        while (start < end && isPadding(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Also no-break spaces and invisible marks, which come with pasted text and joined files. */
    private static boolean isPadding(char c) {
        return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT));
    }
}
