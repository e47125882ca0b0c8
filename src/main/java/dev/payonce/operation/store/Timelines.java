package dev.payonce.operation.store;

import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.timeline.TimelineEntry;
import java.time.Instant;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Component;

/** Reads what has happened to operations. */
@Component
public final class Timelines {

    /** Two weeks of lookups at the default pace come to about 3,000. */
    private static final Limit MOST = Limit.of(5000);

    private final TimelineRepository rows;

    /** An entry with its time and operation. A webhook's body is kept only for the retention period. */
    public record Item(
            Instant at,
            OperationId operation,
            TimelineEntry entry,
            @Nullable String webhookBody) {}

    Timelines(TimelineRepository rows) {
        this.rows = rows;
    }

    /** The entries of these operations together, oldest first. */
    public List<Item> of(List<Operation> operations) {
        var items = new TreeMap<Long, Item>();
        for (Operation operation : operations) {
            for (TimelineRow row : rows.findByOperationSeqOrderByIdDesc(operation.seq(), MOST)) {
                var entry = StoredJson.read(row.entry, TimelineEntry.class);
                items.put(row.id, new Item(row.at, operation.id(), entry, row.webhookBody));
            }
        }
        return List.copyOf(items.values());
    }
}
