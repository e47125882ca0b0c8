package dev.payonce.ops;

import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds the gravest reason for which a payment, or anything under it, asks for attention. */
@Component
public final class AttentionItems {

    /** "offset 0" keeps the planner from walking the whole attention index instead. */
    private static final String OF_FOLLOW_UPS = """
            select o.* from unnest(?::uuid[]) p(id), lateral (
                select payment_id, id, kind, attention from operation where payment_id = p.id order by seq offset 0) o
            where o.attention is not null""";

    private final JdbcClient jdbc;

    AttentionItems(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Optional<AttentionItem> of(Operation payment) {
        return Optional.ofNullable(of(List.of(payment)).get(payment.id()));
    }

    /** By payment, in one query. A payment that asks for nothing is left out. */
    public Map<OperationId, AttentionItem> of(List<Operation> payments) {
        var items = new HashMap<OperationId, AttentionItem>();
        for (Operation payment : payments) {
            AttentionReason own = payment.state().attention();
            if (own != null) {
                items.put(payment.id(), new AttentionItem(own, payment.id()));
            }
        }
        jdbc.sql(OF_FOLLOW_UPS)
                .param(payments.stream().map(payment -> payment.id().value()).toArray(UUID[]::new))
                .query(row -> {
                    var id = OperationId.stored(row.getString("kind"), row.getObject("id", UUID.class));
                    items.merge(
                            new OperationId(Kind.CHARGE, row.getObject("payment_id", UUID.class)),
                            new AttentionItem(AttentionReason.valueOf(row.getString("attention")), id),
                            (known, found) -> found.reason().compareTo(known.reason()) > 0 ? found : known);
                });
        return items;
    }
}
