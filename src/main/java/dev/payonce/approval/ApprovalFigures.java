package dev.payonce.approval;

import dev.payonce.approval.ApprovalReport.Cell;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How some payments have ended. */
public record ApprovalFigures(
        @Schema(description = "The sum of `approved`, `declined` and `failed`")
        long payments,

        long approved,
        long declined,

        @Schema(description = "Those that were neither approved nor declined")
        long failed,

        @Schema(description = "The failed ones that the provider could not take, or did not answer")
        long outages,

        @Schema(description = "Of a provider: the declined and failed ones that went on to another")
        long movedOn,

        @Schema(description = "Approved over approved plus declined; null if there are neither") @Nullable
        Double approvalRate,

        @Schema(description = "The declined ones by category, commonest first")
        Map<String, Long> declines,

        @Schema(description = "The failed ones by category, commonest first")
        Map<String, Long> failures,

        List<Volume> volume) {

    /** In the currency's minor unit: what all the payments were for, and what the approved ones were for. */
    public record Volume(String currency, long amount, long approvedAmount) {

        private Volume plus(Volume other) {
            return new Volume(
                    currency, Math.addExact(amount, other.amount), Math.addExact(approvedAmount, other.approvedAmount));
        }
    }

    static ApprovalFigures of(List<Cell> cells) {
        var declines = new TreeMap<String, Long>();
        var failures = new TreeMap<String, Long>();
        var volume = new TreeMap<String, Volume>();
        for (Cell cell : cells) {
            boolean isApproved = cell.outcome() == TryOutcome.APPROVED;
            volume.merge(
                    cell.currency(),
                    new Volume(cell.currency(), cell.amount(), isApproved ? cell.amount() : 0),
                    Volume::plus);
            if (!isApproved) {
                (cell.outcome() == TryOutcome.DECLINED ? declines : failures)
                        .merge(cell.category(), cell.tries(), Long::sum);
            }
        }
        long payments = count(cells, cell -> true);
        long approved = count(cells, cell -> cell.outcome() == TryOutcome.APPROVED);
        long declined = count(cells, cell -> cell.outcome() == TryOutcome.DECLINED);
        return new ApprovalFigures(
                payments,
                approved,
                declined,
                payments - approved - declined,
                count(cells, cell -> cell.outcome() == TryOutcome.OUTAGE),
                count(cells, Cell::movedOn),
                approved + declined == 0 ? null : (double) approved / (approved + declined),
                commonestFirst(declines),
                commonestFirst(failures),
                List.copyOf(volume.values()));
    }

    private static long count(List<Cell> cells, Predicate<Cell> which) {
        return cells.stream().filter(which).mapToLong(Cell::tries).sum();
    }

    private static Map<String, Long> commonestFirst(Map<String, Long> counts) {
        var sorted = new LinkedHashMap<String, Long>();
        counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return sorted;
    }
}
