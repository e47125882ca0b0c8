package dev.payonce.dispute;

import dev.payonce.machine.Kind;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.provider.spi.DisputeStatus;
import dev.payonce.settings.Secrets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A stored dispute, at one version.
 *
 * @param number among its payment's disputes, from 1
 */
record DisputeRow(
        UUID id,
        String client,
        OperationId payment,
        int number,
        String provider,
        DisputeState state,
        long version,
        Instant createdAt,
        Instant updatedAt) {

    /** Its id comes from the provider's, so a dispute that a restore has lost comes back under the same one. */
    static DisputeRow first(Operation payment, int number, DisputeState state, long version, Instant now) {
        return new DisputeRow(
                idOf(payment.id(), state.providerId()),
                payment.origin().client(),
                payment.id(),
                number,
                payment.state().provider(),
                state,
                version,
                now,
                now);
    }

    /** Whether a report has ever called it so. Its first name stays in its id. */
    boolean isKnownAs(String providerId) {
        return state.providerId().equals(providerId) || id.equals(idOf(payment, providerId));
    }

    DisputeRow next(DisputeState changed, long floor, Instant now) {
        Instant at = now.isAfter(updatedAt) ? now : updatedAt;
        return new DisputeRow(
                id, client, payment, number, provider, changed, Math.max(floor, version + 1), createdAt, at);
    }

    Dispute toResource() {
        return new Dispute(
                "dis_" + id.toString().replace("-", ""),
                payment.toString(),
                state.status().name().toLowerCase(Locale.ROOT),
                state.amount().minor(),
                state.amount().code(),
                state.reason(),
                state.respondBy(),
                provider,
                state.providerId(),
                version,
                createdAt,
                updatedAt);
    }

    static DisputeRow read(ResultSet row) throws SQLException {
        var state = new DisputeState(
                row.getString("provider_id"),
                row.getBoolean("unnamed"),
                row.getLong("rank"),
                DisputeStatus.valueOf(row.getString("status")),
                Money.of(row.getLong("amount"), row.getString("currency")),
                row.getString("reason"),
                time(row, "deadline"),
                time(row, "deadline_set_at"),
                time(row, "answered_at"));
        return new DisputeRow(
                row.getObject("id", UUID.class),
                row.getString("client"),
                new OperationId(Kind.CHARGE, row.getObject("payment_id", UUID.class)),
                row.getInt("number"),
                row.getString("provider"),
                state,
                row.getLong("version"),
                row.getTimestamp("created_at").toInstant(),
                row.getTimestamp("updated_at").toInstant());
    }

    private static UUID idOf(OperationId payment, String providerId) {
        return OperationId.uuid(Secrets.sha256("dispute " + payment + " " + providerId));
    }

    private static @Nullable Instant time(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }
}
