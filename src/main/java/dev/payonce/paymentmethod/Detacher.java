package dev.payonce.paymentmethod;

import dev.payonce.background.Background;
import dev.payonce.machine.Lane;
import dev.payonce.operation.PaymentMethodId;
import dev.payonce.operation.ProviderToken;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Has providers forget the tokens that Payonce saved for methods that are now deleted, on whichever instance gets there first. */
@Component
final class Detacher {

    private static final Logger LOG = LoggerFactory.getLogger(Detacher.class);

    /** The claim plans the next try: after 15 s at first, and about hourly in the end. */
    private static final String CLAIM = """
            update payment_method_token t
            set detach_attempts = detach_attempts + 1, detach_at = now() + interval '15 s' * 2 ^ least(detach_attempts, 8)
            where (method_id, provider) in (
                select method_id, provider from payment_method_token where detach_at <= now() and provider = any(?::text[])
                order by detach_at limit 10 for update skip locked)
            returning t.*, exists (
                select from payment_method_token same join payment_method m on m.id = same.method_id
                where same.payment_method = t.payment_method and same.provider = t.provider
                    and m.status <> 'DELETED') as shared""";

    private final JdbcClient jdbc;
    private final Providers providers;
    private final PaymentSearch payments;
    private final Background background;

    /** With {@code shared}, another method of any client has the same token, and still needs it. */
    private record Due(PaymentMethodId method, String client, ProviderToken token, boolean shared) {}

    Detacher(JdbcClient jdbc, Providers providers, PaymentSearch payments, Background background) {
        this.jdbc = jdbc;
        this.providers = providers;
        this.payments = payments;
        this.background = background;
    }

    @Scheduled(fixedDelay = 1000)
    void claim() {
        String[] reachable = providers.all().stream()
                .filter(provider -> provider.room(Lane.RECOVERY) > 0)
                .map(Provider::name)
                .toArray(String[]::new);
        for (Due due : jdbc.sql(CLAIM).param(reachable).query(Detacher::read).list()) {
            if (due.shared()) {
                finish(due);
            } else if (!payments.hasOpenPaymentWith(due.client(), due.token().paymentMethod())) {
                background.run(() -> detach(due));
            }
        }
    }

    private void detach(Due due) {
        String provider = due.token().provider();
        try {
            if (providers.get(provider).detach(due.token().saved())) {
                finish(due);
            } else {
                LOG.warn("{} has not detached the token of {}, and will be asked again", provider, due.method());
            }
        } catch (RuntimeException e) {
            // Only the type: the message may quote the token.
            LOG.error(
                    "Detaching the token of {} at {} failed with {}",
                    due.method(),
                    provider,
                    e.getClass().getName());
        }
    }

    private void finish(Due due) {
        jdbc.sql("update payment_method_token set detach_at = null where method_id = ? and provider = ?")
                .params(due.method().value(), due.token().provider())
                .update();
    }

    private static Due read(ResultSet row, int n) throws SQLException {
        return new Due(
                new PaymentMethodId(row.getObject("method_id", UUID.class)),
                row.getString("client"),
                new ProviderToken(
                        row.getString("provider"),
                        row.getString("payment_method"),
                        row.getString("customer"),
                        row.getString("type"),
                        row.getString("network_transaction_id")),
                row.getBoolean("shared"));
    }
}
