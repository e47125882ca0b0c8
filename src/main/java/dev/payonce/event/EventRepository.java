package dev.payonce.event;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface EventRepository extends Repository<EventRow, Long> {

    @Query("from EventRow where delivery = 'UNDELIVERABLE' and client = :client and seq > :after order by seq")
    List<EventRow> undeliverable(String client, long after, Limit limit);

    @Query("select client, count(*) from EventRow where delivery = 'UNDELIVERABLE' group by client")
    List<UndeliverableEvents.Count> countUndeliverable();

    @NativeQuery("""
            select count(*) from event
            where delivery = 'UNDELIVERABLE' and client = :client and (cast(:id as text) is null or id = :id)""")
    int countUndeliverableOf(String client, @Nullable String id);

    @NativeQuery("""
            update event set delivery = 'PENDING', attempts = 0, queued_at = now(), deliver_at = now()
            where seq = any(array(
                select seq from event
                where delivery = 'UNDELIVERABLE' and client = :client and (cast(:id as text) is null or id = :id)
                order by seq limit :most for update skip locked))
            returning seq""")
    List<Long> requeue(String client, @Nullable String id, int most);

    /** They become like the events of a client with no webhook, which stay until they are read from the feed. */
    @NativeQuery("""
            update event set delivery = 'NONE'
            where seq = any(array(
                select seq from event
                where delivery = 'UNDELIVERABLE' and client = :client and (cast(:id as text) is null or id = :id)
                order by seq limit :most for update skip locked))
            returning seq""")
    List<Long> dismiss(String client, @Nullable String id, int most);

    @NativeQuery("""
            update event set delivery = 'UNDELIVERABLE', deliver_at = null
            where seq = any(array(
                select seq from event where client = :client and deliver_at is not null
                order by type limit :most for update skip locked))
            returning seq""")
    List<Long> giveUpOnQueued(String client, int most);

    boolean existsByClient(String client);
}
