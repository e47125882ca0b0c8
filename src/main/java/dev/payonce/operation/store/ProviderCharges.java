package dev.payonce.operation.store;

import dev.payonce.operation.Operation;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Samples a provider's charges, at a cost that does not grow with their number. */
@Component
public final class ProviderCharges {

    /** Each client that has a payment, found by hopping through the listing index. */
    private static final String CLIENTS = """
            with recursive clients as (
                (select client from operation where kind = 'CHARGE' order by client limit 1)
                union all
                select following.client from clients, lateral (
                    select client from operation where kind = 'CHARGE' and client > clients.client
                    order by client limit 1) following)
            """;

    private static final String OF_CLIENT =
            "from operation where kind = 'CHARGE' and client = c.client and provider = :provider";

    private static final String AROUND = CLIENTS + """
            select o.* from clients c, unnest(cast(:seqs as bigint[])) as mark(seq), lateral (
                (select * %1$s and status = 'SUCCEEDED' and seq <= mark.seq order by seq desc limit :most)
                union all
                (select * %1$s and status = 'SUCCEEDED' and seq > mark.seq order by seq limit :most)) o
            """.formatted(OF_CLIENT);

    private final JdbcClient jdbc;

    public ProviderCharges(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The {@code seq} of the newest one that succeeded; 0 if there is none. */
    public long newestSucceeded(String provider) {
        return jdbc.sql(CLIENTS + "select coalesce(max(o.seq), 0) from clients c, lateral (select seq " + OF_CLIENT
                        + " and status = 'SUCCEEDED' order by seq desc limit 1) o")
                .param("provider", provider)
                .query(Long.class)
                .single();
    }

    /** For each client, the nearest that succeeded on both sides of each {@code seq}. One may be listed more than once. */
    public List<Operation> succeededAround(String provider, long[] seqs, int mostOnEachSide) {
        return jdbc.sql(AROUND)
                .param("provider", provider)
                .param("seqs", seqs)
                .param("most", mostOnEachSide)
                .query(Operations.ROW)
                .list();
    }

    /** Whether the provider holds any payment, of whatever status. */
    public boolean exist(String provider) {
        return jdbc.sql(CLIENTS + "select count(*) > 0 from clients c, lateral (select " + OF_CLIENT
                        + " order by status limit 1) o")
                .param("provider", provider)
                .query(Boolean.class)
                .single();
    }
}
