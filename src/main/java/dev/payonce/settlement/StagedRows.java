package dev.payonce.settlement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.payonce.database.Columns;
import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import dev.payonce.provider.spi.ReportException;
import dev.payonce.provider.spi.ReportRow;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Takes one file's rows, passes them on in chunks, and adds them up. */
final class StagedRows {

    /** The members of the type {@code staged_row}, in its order. */
    static final Columns<Row> COLUMNS = new Columns<Row>()
            .add("key", "uuid", Row::key)
            .add("line", "integer", r -> r.read.line())
            .add("at", "timestamptz", r -> r.read.time())
            .add("type", "text", r -> r.read.type())
            .add("reference", "text", Row::reference)
            .add("named_id", "uuid", Row::namedId)
            .add("named_payment_id", "uuid", Row::namedPaymentId)
            .add("provider_id", "text", r -> r.read.movement().providerId())
            .add("payment_provider_id", "text", r -> r.read.payment().providerId())
            .add(
                    "amount",
                    "bigint",
                    r -> r.isOfPayment() ? requireNonNull(r.read.gross()).minor() : null)
            .add(
                    "currency",
                    "text",
                    r -> r.isOfPayment() ? requireNonNull(r.read.gross()).code() : null)
            .add("fee", "numeric", r -> r.settled.fee())
            .add("net", "numeric", r -> r.settled.net())
            .add("net_currency", "text", r -> r.settled.currency())
            .add("payout", "text", r -> r.read.payout())
            .add("provisional", "boolean", r -> r.read.provisional());

    /** A statement on this many takes about 50 ms, far below the time limit even on a cold disk. */
    private static final int CHUNK = 1000;

    private static final BigDecimal LARGEST_TOTAL = new BigDecimal("1e14");
    private static final int REFERENCE_LENGTH = 43;
    private static final int SUFFIX_START = 35;

    private final String provider;
    private final Map<String, String> othersBySuffix = new HashMap<>();
    private final ObjIntConsumer<List<Row>> sink;
    private final Map<String, Sum> sums = new TreeMap<>();
    private final List<Row> chunk = new ArrayList<>();
    private final Pace pace = new Pace();
    private int rows;
    private int staged;
    private int chunks;
    private boolean hasOwnReference;
    private @Nullable String otherProvider;
    private @Nullable Instant firstCharge;
    private Instant last = Instant.MIN;

    record Row(
            UUID key,
            ReportRow read,
            ReportRow.Settled settled,
            @Nullable UUID namedId,
            @Nullable UUID namedPaymentId) {

        boolean isOfPayment() {
            return read.type().isOfPayment();
        }

        @Nullable
        String reference() {
            return (namedId == null ? read.payment() : read.movement()).reference();
        }
    }

    /** What is known of a file once all of it is read. {@code firstCharge} is null if it has none. */
    record Summary(
            int rows,
            int staged,
            int chunks,
            List<Report.Total> totals,
            @Nullable Instant firstCharge,
            Instant last) {}

    private record Sum(BigDecimal net, BigDecimal fees) {

        Sum plus(Sum other) {
            return new Sum(net.add(other.net), fees.add(other.fees));
        }
    }

    /** The sink gets each chunk, with the number of rows read so far. */
    StagedRows(String provider, List<String> allProviders, ObjIntConsumer<List<Row>> sink) {
        this.provider = provider;
        this.sink = sink;
        var anyId = new OperationId(Kind.CHARGE, new UUID(0, 0));
        allProviders.stream()
                .filter(name -> !name.equals(provider))
                .forEach(name -> othersBySuffix.put(anyId.referenceAt(name).substring(SUFFIX_START), name));
    }

    void add(ReportRow row) {
        rows++;
        ReportRow.Settled settled = row.settled();
        if (settled != null) {
            count(row, settled);
            chunk.add(new Row(key(row, settled), row, settled, idIn(row.movement()), idIn(row.payment())));
        }
        if (chunk.size() == CHUNK) {
            flush();
        }
    }

    /** Refuses a file that was meant for another provider. */
    void requireOwn() {
        if (otherProvider != null && !hasOwnReference) {
            throw new ReportException("Its references are those of the provider " + otherProvider + ", and none is of "
                    + provider + ". Upload it for " + otherProvider + ".");
        }
    }

    Summary end() {
        flush();
        var totals = new ArrayList<Report.Total>();
        sums.forEach((currency, sum) -> {
            if (sum.net.abs().max(sum.fees.abs()).compareTo(LARGEST_TOTAL) > 0) {
                throw new ReportException("Its amounts in " + currency + " add up to more than Payonce can count.");
            }
            totals.add(new Report.Total(
                    currency,
                    Cells.rounded(sum.net, currency).minor(),
                    Cells.rounded(sum.fees, currency).minor()));
        });
        return new Summary(rows, staged, chunks, totals, firstCharge, last);
    }

    private void flush() {
        if (!chunk.isEmpty()) {
            sink.accept(chunk, rows);
            staged += chunk.size();
            chunks++;
            chunk.clear();
            pace.rest();
        }
    }

    private void count(ReportRow row, ReportRow.Settled settled) {
        // A payout's own fee is a cost like any other.
        BigDecimal net = row.type() == ReportRow.Type.PAYOUT ? settled.fee().negate() : settled.net();
        sums.merge(settled.currency().getCurrencyCode(), new Sum(net, settled.fee()), Sum::plus);
        // Refunds and chargebacks may bear their payment's date, and a payout the day on which it will arrive.
        if (Flow.of(row.type()) == Flow.SALE
                && (firstCharge == null || row.time().isBefore(firstCharge))) {
            firstCharge = row.time();
        }
        if (row.type() != ReportRow.Type.PAYOUT && row.time().isAfter(last)) {
            last = row.time();
        }
    }

    /** The amount is part of it, so that a known id with another amount shows as a break and is not dropped unseen. */
    private UUID key(ReportRow row, ReportRow.Settled settled) {
        String amount = settled.net().add(settled.fee()).stripTrailingZeros().toPlainString();
        return UUID.nameUUIDFromBytes(
                String.join("\n", provider, row.id(), amount).getBytes(UTF_8));
    }

    /** Two providers may share an account, and so a report. A reference that was made for the other is foreign here. */
    private @Nullable UUID idIn(ReportRow.Ids ids) {
        String reference = ids.reference();
        UUID id = reference == null ? null : OperationId.inKey(reference).orElse(null);
        if (reference == null || id == null) {
            return null;
        }
        String other = othersBySuffix.get(reference.substring(SUFFIX_START, REFERENCE_LENGTH));
        if (other != null) {
            otherProvider = other;
            return null;
        }
        hasOwnReference = true;
        return id;
    }
}
