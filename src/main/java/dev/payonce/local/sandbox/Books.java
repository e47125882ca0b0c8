package dev.payonce.local.sandbox;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.local.sandbox.Entry.Kind;
import dev.payonce.local.sandbox.Entry.Status;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Profile;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;
import org.springframework.stereotype.Component;

/** The sandbox's tables. Whoever changes a charge or its operations holds {@link #lock} on the charge. */
@Component
@Profile("local")
final class Books {

    private static final RowMapper<Entry> ENTRY = new DataClassRowMapper<>(Entry.class);

    private final JdbcClient sql;

    Books(DataSource database) {
        new ResourceDatabasePopulator(new ClassPathResource("sandbox/schema.sql")).execute(database);
        this.sql = JdbcClient.create(database);
    }

    /** An advisory lock, because a charge and its revert can race before either has a row. */
    void lock(String charge) {
        sql.sql("SELECT pg_advisory_xact_lock(hashtext('sandbox'), hashtext(?))")
                .param(charge)
                .query()
                .singleRow();
    }

    Optional<Entry> find(String reference) {
        return entries("SELECT * FROM sandbox.entry WHERE reference = ?", reference).stream()
                .findFirst();
    }

    Optional<Entry> findChallenge(String id) {
        return entries("SELECT * FROM sandbox.entry WHERE id = ? AND kind = 'CHARGE' AND token = 'TOK_3DS'", id)
                .stream()
                .findFirst();
    }

    /** The newest charges; with {@code q}, only those with that reference, id or description. */
    List<Entry> charges(String q, int limit) {
        return entries("""
                SELECT * FROM sandbox.entry WHERE kind = 'CHARGE' AND ? IN ('', reference, id, description)
                ORDER BY created_at DESC LIMIT ?""", q, limit);
    }

    Balance balance(Entry charge) {
        return new Balance(
                charge,
                entries(
                        "SELECT * FROM sandbox.entry WHERE charge = ? AND kind <> 'CHARGE' ORDER BY created_at",
                        charge.reference()));
    }

    List<Entry> dueToChange() {
        return entries("SELECT * FROM sandbox.entry WHERE changes_at <= now() ORDER BY changes_at LIMIT 100");
    }

    /** The charge that saved this token at this account, unless the token has been detached. */
    Optional<Entry> findSaved(String account, String paymentMethod) {
        return entries(
                        "SELECT * FROM sandbox.entry WHERE id = ? AND account = ? AND NOT detached",
                        paymentMethod.replaceFirst("^" + Entry.SAVED_PREFIX, ""),
                        account)
                .stream()
                .filter(entry -> entry.hasSavedToken() && paymentMethod.equals(Entry.SAVED_PREFIX + entry.id()))
                .findFirst();
    }

    void detach(Entry saver) {
        sql.sql("UPDATE sandbox.entry SET detached = true WHERE id = ?")
                .param(saver.id())
                .update();
    }

    /** How many charges have used the token that this charge saved. */
    int renewalsOf(String saver) {
        return sql.sql("SELECT count(*) FROM sandbox.entry WHERE renews = ?")
                .param(saver)
                .query(Integer.class)
                .single();
    }

    Entry addCharge(String account, Requests.Charge charge, Token token, @Nullable String renews) {
        return entry(
                """
                INSERT INTO sandbox.entry (reference, charge, account, kind, status, token, amount, currency, capture,
                                           description, return_url, leaves_rest, saves, renews)
                VALUES (?, ?, ?, 'CHARGE', 'TURNED_AWAY', ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING *""",
                charge.reference(),
                charge.reference(),
                account,
                token.name(),
                charge.amount(),
                charge.currency(),
                charge.capture(),
                charge.description(),
                charge.returnUrl(),
                charge.multipleCaptures() && token != Token.TOK_SINGLE_CAPTURE,
                charge.save() && token != Token.TOK_VOUCHER,
                renews);
    }

    Entry addFence(String account, String reference) {
        return entry("""
                INSERT INTO sandbox.entry (reference, charge, account, kind, status)
                VALUES (?, ?, ?, 'CHARGE', 'REVERTED') RETURNING *""", reference, reference, account);
    }

    Entry addOperation(Entry charge, Kind kind, Requests.Operation operation) {
        return entry(
                """
                INSERT INTO sandbox.entry (reference, kind, amount, leaves_rest, status, charge, account, token, currency)
                SELECT ?, ?, ?, ?, 'SUCCEEDED', reference, account, token, currency
                FROM sandbox.entry WHERE reference = ? RETURNING *""", operation.reference(), kind.name(), operation.amount(), !operation.isFinal(), charge.reference());
    }

    Entry countRequest(Entry entry) {
        return entry("UPDATE sandbox.entry SET requests = requests + 1 WHERE id = ? RETURNING *", entry.id());
    }

    Entry countRevert(Entry entry) {
        return entry("UPDATE sandbox.entry SET reverts = reverts + 1 WHERE id = ? RETURNING *", entry.id());
    }

    /** Also calls off a change that was planned for it. */
    Entry set(Entry entry, Status status, @Nullable String declineCode) {
        return entry(
                "UPDATE sandbox.entry SET status = ?, decline_code = ?, changes_at = NULL WHERE id = ? RETURNING *",
                status.name(),
                declineCode,
                entry.id());
    }

    Entry planChange(Entry entry) {
        return entry(
                "UPDATE sandbox.entry SET changes_at = now() + interval '4 s' WHERE id = ? RETURNING *", entry.id());
    }

    void queueWebhook(Entry entry) {
        sql.sql("INSERT INTO sandbox.webhook (reference) VALUES (?)")
                .param(entry.reference())
                .update();
    }

    /** Takes the webhooks that are due, and sets when each goes out again unless it is acknowledged. */
    List<PendingWebhook> takeWebhooks() {
        return sql.sql("""
                        UPDATE sandbox.webhook SET due_at = now() + interval '3 s'
                        WHERE id IN (SELECT id FROM sandbox.webhook WHERE due_at <= now() ORDER BY due_at LIMIT 100)
                        RETURNING id, reference""")
                .query(new DataClassRowMapper<>(PendingWebhook.class))
                .list();
    }

    void acknowledge(PendingWebhook webhook) {
        sql.sql("DELETE FROM sandbox.webhook WHERE id = ?").param(webhook.id()).update();
    }

    private Entry entry(String statement, @Nullable Object... values) {
        return sql.sql(statement).params(Arrays.asList(values)).query(ENTRY).single();
    }

    private List<Entry> entries(String statement, Object... values) {
        return sql.sql(statement).params(values).query(ENTRY).list();
    }

    /** A webhook about an entry. */
    record PendingWebhook(String id, String reference) {}

    /** A charge with its operations, and what they add up to. */
    record Balance(Entry charge, List<Entry> operations) {

        /** Authorized, and neither captured nor released. */
        long held() {
            boolean closed = operations.stream()
                    .anyMatch(operation -> (operation.kind() == Kind.CAPTURE || operation.kind() == Kind.CANCELLATION)
                            && !operation.leavesRest()
                            && standing(operation) > 0);
            return charge.capture() || closed ? 0 : Math.max(0, standing(charge) - sum(Kind.CAPTURE));
        }

        /** What the customer has paid and not got back. */
        long paid() {
            return (charge.capture() ? standing(charge) : sum(Kind.CAPTURE)) - sum(Kind.REFUND) - sum(Kind.CHARGEBACK);
        }

        private long sum(Kind kind) {
            return operations.stream()
                    .filter(operation -> operation.kind() == kind)
                    .mapToLong(Balance::standing)
                    .sum();
        }

        private static long standing(Entry entry) {
            return entry.status() == Status.SUCCEEDED ? requireNonNullElse(entry.amount(), 0L) : 0;
        }
    }
}
