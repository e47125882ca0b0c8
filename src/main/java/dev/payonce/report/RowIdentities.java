package dev.payonce.report;

import dev.payonce.provider.spi.ReportException;
import dev.payonce.provider.spi.ReportRow;
import dev.payonce.settings.Secrets;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tells apart the rows of one reading of a file. It keeps 12 bytes a slot in an open-addressed table, about 25 MB for a
 * million rows, where a map of strings would take ten times that.
 */
final class RowIdentities {

    private static final HexFormat HEX = HexFormat.of();

    private long[] keys = new long[1024];
    private int[] values = new int[1024];
    private int size;
    private @Nullable String lastDerived;

    /** These ids are stored, so a change to how they are made would import every old row again. */
    String derive(@Nullable Object... parts) {
        var text = new StringBuilder();
        for (Object part : parts) {
            text.append(
                            part instanceof BigDecimal number
                                    ? number.stripTrailingZeros().toPlainString()
                                    : Objects.toString(part, ""))
                    .append('\n');
        }
        byte[] digest = Secrets.sha256(text.toString());
        int slot = slotOf(digest);
        values[slot]++;
        lastDerived = HEX.formatHex(digest, 0, 16) + "-" + values[slot];
        return lastDerived;
    }

    /** Whether the file has had this row before under the provider's own id, as where two downloads were joined. */
    boolean isRepeat(ReportRow row) {
        if (row.id().equals(lastDerived)) {
            return false;
        }
        int slot = slotOf(Secrets.sha256(row.id()));
        int content = Objects.hash(row.type().name(), row.movement(), row.gross(), row.settled()) | 1;
        int earlier = values[slot];
        values[slot] = content;
        if (earlier != 0 && earlier != content) {
            throw new ReportException("Line " + row.line() + " has the id '" + row.id()
                    + "', which an earlier line with other values has too. Each row needs an id of its own.");
        }
        return earlier != 0;
    }

    private int slotOf(byte[] digest) {
        if (size > keys.length / 4 * 3) {
            grow();
        }
        long key = ByteBuffer.wrap(digest).getLong() | Long.MIN_VALUE; // zero marks a free slot
        int slot = find(key);
        if (keys[slot] == 0) {
            keys[slot] = key;
            size++;
        }
        return slot;
    }

    private int find(long key) {
        int mask = keys.length - 1;
        int slot = (int) key & mask;
        while (keys[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldValues = values;
        keys = new long[oldKeys.length * 2];
        values = new int[oldKeys.length * 2];
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldKeys[old] != 0) {
                int slot = find(oldKeys[old]);
                keys[slot] = oldKeys[old];
                values[slot] = oldValues[old];
            }
        }
    }
}
