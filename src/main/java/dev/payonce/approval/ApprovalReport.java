package dev.payonce.approval;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A period's counts, from one reading. Figures about a provider count each try there, also if the payment went on to another.
 * All others count each payment once, by how it ended.
 */
public final class ApprovalReport {

    private static final Comparator<Group> ORDER = comparing(Group::day, nullsFirst(naturalOrder()))
            .thenComparing(Group::hour, nullsFirst(naturalOrder()))
            .thenComparing(Group::provider, nullsFirst(naturalOrder()))
            .thenComparing(Group::currency, nullsFirst(naturalOrder()))
            .thenComparing(Group::category, nullsFirst(naturalOrder()));

    private final List<Cell> cells;
    private final boolean ofOneProvider;
    private final @Nullable Instant asOf;

    /** Tries that have all of these in common. */
    record Cell(
            Instant starts,
            String provider,
            String currency,
            TryOutcome outcome,
            String category,
            boolean movedOn,
            long tries,
            long amount) {}

    /** What a row is about. It has only the members that the figures were split by. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Group(
            @Nullable LocalDate day,
            @Nullable Instant hour,
            @Nullable String provider,
            @Nullable String currency,
            @Nullable String category) {

        /** Of its hour or day. */
        public @Nullable Instant start() {
            return hour != null || day == null
                    ? hour
                    : day.atStartOfDay(ZoneOffset.UTC).toInstant();
        }
    }

    /** The figures of one group. */
    public record ApprovalRow(
            @JsonUnwrapped Group group, @JsonUnwrapped ApprovalFigures figures) {}

    ApprovalReport(List<Cell> cells, boolean ofOneProvider, @Nullable Instant asOf) {
        this.cells = cells;
        this.ofOneProvider = ofOneProvider;
        this.asOf = asOf;
    }

    /** Payments that were stored later may be missing. Null while those of an earlier release are still being counted. */
    public @Nullable Instant asOf() {
        return asOf;
    }

    public ApprovalFigures total() {
        return ApprovalFigures.of(counted(Set.of()));
    }

    /** A row for each group that has a payment, in the order of time and then of names. */
    public List<ApprovalRow> by(Set<Dimension> dimensions) {
        return counted(dimensions).stream().collect(groupingBy(cell -> group(cell, dimensions))).entrySet().stream()
                .map(entry -> new ApprovalRow(entry.getKey(), ApprovalFigures.of(entry.getValue())))
                .sorted(comparing(ApprovalRow::group, ORDER))
                .toList();
    }

    /** The group with the most payments comes first. */
    public List<ApprovalRow> busiest(Dimension dimension) {
        return by(Set.of(dimension)).stream()
                .sorted(comparing(row -> -row.figures().payments()))
                .toList();
    }

    private List<Cell> counted(Set<Dimension> dimensions) {
        boolean everyTry = ofOneProvider || dimensions.contains(Dimension.PROVIDER);
        boolean approvals = !dimensions.contains(Dimension.CATEGORY);
        return cells.stream()
                .filter(cell -> (everyTry || !cell.movedOn()) && (approvals || cell.outcome() != TryOutcome.APPROVED))
                .toList();
    }

    private static Group group(Cell cell, Set<Dimension> by) {
        return new Group(
                by.contains(Dimension.DAY) ? LocalDate.ofInstant(cell.starts(), ZoneOffset.UTC) : null,
                by.contains(Dimension.HOUR) ? cell.starts() : null,
                by.contains(Dimension.PROVIDER) ? cell.provider() : null,
                by.contains(Dimension.CURRENCY) ? cell.currency() : null,
                by.contains(Dimension.CATEGORY) ? cell.category() : null);
    }
}
