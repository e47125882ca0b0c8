package dev.payonce.operation.store;

import dev.payonce.access.ApiKeyLabel;
import dev.payonce.database.Columns;
import dev.payonce.database.RowsStatement;
import dev.payonce.database.Text;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Routing;
import dev.payonce.machine.Terms;
import dev.payonce.machine.Withdrawal;
import dev.payonce.money.Money;
import dev.payonce.operation.Erased;
import dev.payonce.operation.FollowUpRequest;
import dev.payonce.operation.Initiator;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.Origin;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.operation.PaymentSource;
import dev.payonce.operation.Totals;
import dev.payonce.web.Page;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads operations by their keys. */
@Component
public final class Operations {

    static final RowMapper<Operation> ROW = (row, n) -> read(row);

    private static final Columns<Operation> VERSIONS = new Columns<Operation>()
            .add("id", "uuid", row -> row.id().value())
            .add("version", "bigint", Operation::version);

    private final JdbcClient jdbc;
    private final RowsStatement newer;

    Operations(JdbcClient jdbc, JdbcTemplate template) {
        this.jdbc = jdbc;
        this.newer = new RowsStatement(
                template, "select o.* from %s k join operation o on o.id = k.id and o.version > k.version");
    }

    public Optional<Operation> find(OperationId id) {
        return underKeyOf(id).filter(stored -> stored.id().equals(id));
    }

    /** Whatever was stored under the idempotency key that gave this id, of any kind. */
    public Optional<Operation> underKeyOf(OperationId id) {
        return find(id.value());
    }

    /** A payment's newest 500 refunds, captures, cancellations and earlier attempts. */
    public List<Operation> followUps(OperationId payment) {
        return jdbc.sql("select * from operation where payment_id = ? order by seq desc limit 500")
                .param(payment.value())
                .query(ROW)
                .list();
    }

    /** A provider's UNKNOWN operations of every kind, oldest first. */
    public List<Operation> inDoubt(String provider, int limit) {
        return jdbc.sql("select * from operation where status = 'UNKNOWN' and provider = ? order by created_at limit ?")
                .params(provider, limit)
                .query(ROW)
                .list();
    }

    /** The payment if this provider holds it, or else its earlier attempt there. */
    public Optional<Operation> chargeAt(Operation payment, String provider) {
        return payment.state().provider().equals(provider)
                ? Optional.of(payment)
                : find(payment.id().attemptAt(provider));
    }

    /** A page of those of one kind, newest first. */
    public Page<Operation> followUps(OperationId payment, Kind kind, @Nullable String cursor, int limit) {
        var rows = jdbc.sql(
                        "select * from operation where payment_id = ? and kind = ? and seq < ? order by seq desc limit ?")
                .params(payment.value(), kind.name(), Page.cursor(cursor, Long.MAX_VALUE), limit + 1)
                .query(ROW)
                .list();
        return Page.of(rows, limit, Operation::seq);
    }

    public Optional<Operation> livePayment(String client, String orderId) {
        return jdbc.sql("select * from operation where order_id = ? and client = ? and live order by seq limit 1")
                .params(orderId, client)
                .query(ROW)
                .optional();
    }

    public Optional<Operation> find(UUID id) {
        return jdbc.sql("select * from operation where id = ?")
                .param(id)
                .query(ROW)
                .optional();
    }

    public List<Operation> withProviderId(String providerId) {
        return jdbc.sql("select * from operation where provider_id = ? limit 100")
                .param(Text.fit(providerId, PostgresOperationStore.MAX_PROVIDER_ID))
                .query(ROW)
                .list();
    }

    /** The rows that have changed since these were read. */
    public List<Operation> newerThan(List<Operation> known) {
        return newer.query(ROW, VERSIONS.of(known));
    }

    static Operation read(ResultSet row) throws SQLException {
        var id = OperationId.stored(row.getString("kind"), row.getObject("id", UUID.class));
        UUID payment = row.getObject("payment_id", UUID.class);
        PaymentRequest request = StoredJson.read(row.getString("request"), PaymentRequest.class);
        String erased = row.getString("erased");
        var origin = new Origin(
                id,
                row.getString("client"),
                row.getString("idempotency_key"),
                payment == null ? id : new OperationId(Kind.CHARGE, payment),
                request,
                sourceOf(row),
                followUpOf(row),
                row.getString("charge_provider_id"),
                row.getString("trace"),
                erased == null ? null : StoredJson.read(erased, Erased.class),
                apiKeyOf(row));
        var totals = new Totals(
                row.getInt("closers") > 0,
                row.getInt("cancelling") > 0,
                row.getInt("cancelled") > 0,
                row.getLong("captured"),
                row.getLong("refund_reserved"),
                row.getLong("refunded"),
                row.getLong("capture_reserved"),
                row.getInt("last_captured") > 0,
                row.getLong("disputed"));
        String withdrawal = row.getString("withdrawal");
        String routing = row.getString("routing");
        var terms = new Terms(
                id.kind(),
                Money.of(row.getLong("amount"), row.getString("currency")),
                List.of(row.getString("route").split(" ", -1)),
                routing == null ? null : StoredJson.read(routing, Routing.class),
                request.capturesManually(),
                payment == null && request.checkoutOrNone().savePaymentMethod(),
                time(row, "created_at"),
                time(row, "expires_at"),
                totals.undoing(request),
                withdrawal == null ? Withdrawal.NONE : Withdrawal.valueOf(withdrawal),
                origin.followUp().initiator() == Initiator.PROVIDER);
        String progress = row.getString("progress");
        StoredState known = StoredJson.readIfAllKnown(progress);
        OperationState state = (known == null ? StoredJson.read(progress, StoredState.class) : known).read(terms);
        return new Operation(
                origin,
                row.getLong("seq"),
                row.getLong("version"),
                state,
                totals,
                time(row, "updated_at"),
                known == null ? progress : null);
    }

    private static @Nullable ApiKeyLabel apiKeyOf(ResultSet row) throws SQLException {
        String id = row.getString("api_key_id");
        return id == null ? null : new ApiKeyLabel(id, row.getString("api_key_name"));
    }

    private static PaymentSource sourceOf(ResultSet row) throws SQLException {
        String details = row.getString("payment_details");
        String saved = row.getString("saved_method");
        return new PaymentSource(
                row.getInt("request_format"),
                details == null ? null : StoredJson.readObject(details),
                saved == null ? null : StoredJson.read(saved, PaymentSource.SavedMethod.class));
    }

    private static FollowUpRequest followUpOf(ResultSet row) throws SQLException {
        String metadata = row.getString("metadata");
        return new FollowUpRequest(
                row.getBoolean("takes_rest"),
                row.getBoolean("leaves_rest"),
                row.getString("reason"),
                metadata == null ? null : StoredJson.readTexts(metadata),
                Initiator.valueOf(row.getString("origin")));
    }

    private static Instant time(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }
}
