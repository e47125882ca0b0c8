package dev.payonce.paymentmethod;

import dev.payonce.background.Background;
import dev.payonce.machine.Lane;
import dev.payonce.operation.PaymentMethodId;
import dev.payonce.operation.ProviderToken;
import dev.payonce.operation.store.Filter;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Period;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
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
            returning t.*""";

    private static final String KEEP_IF_SHARED = """
            update payment_method_token t set detach_at = null
            where method_id = ? and provider = ? and exists (
                select from payment_method_token same join payment_method m on m.id = same.method_id
                where same.payment_method = t.payment_method and same.provider = t.provider and m.status <> 'DELETED')""";

    /** As long as a payment may be pending before it asks for attention. */
    private static final Duration LONGEST_PAYMENT = Duration.ofDays(14);

    private static final Duration LONGEST_WAIT_FOR_TOKEN = Duration.ofHours(1);
    private static final int LATEST_PAYMENTS = 20;

    private final JdbcClient jdbc;
    private final Providers providers;
    private final PaymentSearch payments;
    private final Background background;
    private final Clock clock;

    private record Due(PaymentMethodId method, String client, ProviderToken token) {}

    Detacher(JdbcClient jdbc, Providers providers, PaymentSearch payments, Background background, Clock clock) {
        this.clock = clock;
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
            // Asked first, so that a payment which saves the token meanwhile is found one way or the other.
            boolean inUse =
                    payments.hasOpenPaymentWith(due.client(), due.token().paymentMethod()) || mayBeSavedAgain(due);
            if (!keepIfShared(due) && !inUse) {
                background.run(() -> detach(due));
            }
        }
    }

    /** A provider may give a customer who enters the same card again the same token. */
    private boolean mayBeSavedAgain(Due due) {
        String customer = due.token().customer();
        if (customer == null) {
            return false;
        }
        Instant now = clock.instant();
        var theirs = PaymentSearch.Criteria.ANY
                .ofClient(due.client())
                .with(Filter.customer(customer))
                .during(new Period(now.minus(LONGEST_PAYMENT), Period.ALWAYS.to()));
        return payments.find(theirs, null, LATEST_PAYMENTS).data().stream()
                .filter(payment -> payment.state().terms().savesMethod()
                        && !payment.origin().isErased())
                .anyMatch(payment -> !payment.status().isFinal()
                        || (payment.isPaid()
                                && payment.savedToken() == null
                                && payment.updatedAt().isAfter(now.minus(LONGEST_WAIT_FOR_TOKEN))));
    }

    /** Whether another method of any client has the same token. Its deletion then wakes this one. */
    private boolean keepIfShared(Due due) {
        return jdbc.sql(KEEP_IF_SHARED)
                        .params(due.method().value(), due.token().provider())
                        .update()
                > 0;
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
                        row.getString("network_transaction_id")));
    }
}
