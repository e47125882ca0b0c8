package dev.payonce.outside;

import dev.payonce.machine.ProviderStatus;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.StoredJson;
import dev.payonce.provider.spi.OutsideOperation;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps news that cannot be judged yet. Its webhook was acknowledged, so the provider will not say it again. */
@Component
final class EarlyNews {

    /** What is still too early is looked at again after a tenth of its age. */
    private static final String TAKE_DUE = """
            with taken as (
                update early_news set due_at = now() + least((now() - kept_at) / 10, interval '10 minutes')
                where (payment_id, webhook_id) in (
                    select payment_id, webhook_id from early_news e
                    where due_at <= now()
                        and (select status from operation where id = e.payment_id) in ('SUCCEEDED', 'FAILED')
                    order by due_at limit 100 for update skip locked)
                returning *)
            select *, kept_at > now() - interval '1 hour' as recent from taken order by seq""";

    private final JdbcClient jdbc;

    /** It {@code isRecent} for its first hour. */
    record Kept(UUID payment, OutsideNews news, boolean wasToldToCharge, boolean isRecent) {}

    /** The column {@code news}. */
    private record Stored(
            OutsideOperation operation,
            ProviderStatus.State state,
            @Nullable String code,
            boolean retried,
            boolean toldToCharge) {

        ProviderStatus status() {
            ProviderStatus status = ProviderStatus.of(state).withCode(code);
            return retried ? status.asRetried() : status;
        }
    }

    EarlyNews(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    void keep(Operation payment, OutsideNews news, boolean toldToCharge) {
        ProviderStatus status = news.status();
        String json = StoredJson.write(
                new Stored(news.operation(), status.state(), status.code(), status.retried(), toldToCharge));
        jdbc.sql("""
                        insert into early_news (payment_id, webhook_id, client, provider, news, body)
                        values (?, ?, ?, ?, ?::json, ?) on conflict do nothing""")
                .params(payment.id().value(), news.id(), payment.origin().client(), news.provider(), json, news.body())
                .update();
    }

    /** Some of those whose payment is final, oldest first. Each stays until it is removed. */
    List<Kept> takeDue() {
        return jdbc.sql(TAKE_DUE)
                .query((row, n) -> {
                    Stored stored = StoredJson.read(row.getString("news"), Stored.class);
                    var news = new OutsideNews(
                            row.getString("provider"),
                            stored.operation(),
                            stored.status(),
                            row.getString("webhook_id"),
                            row.getString("body"));
                    return new Kept(
                            row.getObject("payment_id", UUID.class),
                            news,
                            stored.toldToCharge(),
                            row.getBoolean("recent"));
                })
                .list();
    }

    void remove(Kept kept) {
        jdbc.sql("delete from early_news where payment_id = ? and webhook_id = ?")
                .params(kept.payment(), kept.news().id())
                .update();
    }
}
