package dev.payonce.operation.store;

import dev.payonce.access.ApiKeyLabel;
import dev.payonce.database.Columns;
import dev.payonce.database.Text;
import dev.payonce.machine.Terms;
import dev.payonce.machine.Withdrawal;
import dev.payonce.operation.PaymentMethodId;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns of an operation that are written when it is first stored. */
final class NewRows {

    static final Columns<Revision> COLUMNS = new Columns<Revision>()
            .add("id", "uuid", r -> r.origin().id().value())
            .add("kind", "text", r -> r.origin().id().kind())
            .add("client", "text", r -> r.origin().client())
            .add("idempotency_key", "text", r -> r.origin().idempotencyKey())
            .add("request", "json", r -> StoredJson.write(r.origin().request()))
            .add("trace", "text", r -> r.origin().trace())
            .add("erased", "json", r -> StoredJson.writeNullable(r.origin().erased()))
            .add("api_key_id", "text", r -> ofApiKey(r, ApiKeyLabel::id))
            .add("api_key_name", "text", r -> ofApiKey(r, ApiKeyLabel::name))
            .add("order_id", "text", r -> r.isCharge() ? r.origin().request().orderId() : null)
            .add("shares_order", "boolean", r -> r.origin().request().sharesOrder())
            .add(
                    "payment_id",
                    "uuid",
                    r -> r.isCharge() ? null : r.origin().paymentId().value())
            .add("takes_rest", "boolean", r -> r.origin().followUp().takesRest())
            .add("leaves_rest", "boolean", r -> r.origin().followUp().leavesRest())
            .add("origin", "text", r -> r.origin().followUp().initiator())
            .add("reason", "text", r -> r.origin().followUp().reason())
            .add(
                    "metadata",
                    "json",
                    r -> StoredJson.writeNullable(r.origin().followUp().metadata()))
            .add("request_format", "smallint", r -> r.origin().source().format())
            .add(
                    "payment_details",
                    "json",
                    r -> StoredJson.writeNullable(r.origin().source().details()))
            .add(
                    "saved_method",
                    "json",
                    r -> StoredJson.writeNullable(r.origin().source().savedMethod()))
            .add("saved_method_id", "uuid", NewRows::chargedMethod)
            .add("multiple_captures", "boolean", r -> r.origin().request().capturesInParts())
            .add("withdrawal", "text", r -> withdrawal(r.state().terms()))
            .add(
                    "charge_provider_id",
                    "text",
                    r -> Text.fit(r.origin().chargeProviderId(), PostgresOperationStore.MAX_PROVIDER_ID))
            .add("amount", "bigint", r -> r.state().terms().amount().minor())
            .add("currency", "text", r -> r.state().terms().amount().code())
            .add("route", "text", r -> String.join(" ", r.state().terms().route()))
            .add(
                    "routing",
                    "json",
                    r -> StoredJson.writeNullable(r.state().terms().routing()))
            .add("manual_capture", "boolean", r -> r.state().terms().manualCapture())
            .add("created_at", "timestamptz", r -> r.state().terms().createdAt())
            .add("expires_at", "timestamptz", r -> r.state().terms().expiresAt())
            .add("version", "bigint", r -> r.row().version())
            .add("updated_at", "timestamptz", r -> r.row().updatedAt())
            .add("status", "text", r -> r.row().status())
            .add("progress", "json", r -> StoredJson.progressOf(r.row()))
            .add("provider", "text", r -> r.state().provider())
            .add("lane", "text", r -> r.schedule().lane())
            .add("send_at", "timestamptz", r -> r.schedule().sendAt())
            .add("recover_at", "timestamptz", r -> r.schedule().recoverAt())
            .add("timer_at", "timestamptz", r -> r.schedule().timerAt())
            .add("known_floor", "bigint", Revision::versionFloor);

    private NewRows() {}

    private static @Nullable String ofApiKey(Revision first, Function<ApiKeyLabel, @Nullable String> part) {
        ApiKeyLabel key = first.origin().apiKey();
        return key == null ? null : part.apply(key);
    }

    private static @Nullable UUID chargedMethod(Revision first) {
        String id = first.origin().request().checkoutOrNone().savedPaymentMethod();
        return id == null || !first.isCharge()
                ? null
                : PaymentMethodId.parse(id).orElseThrow().value();
    }

    /** A withdrawal that is stored again after a failover must ask again, whatever it had been told. */
    private static @Nullable Withdrawal withdrawal(Terms terms) {
        return terms.isWithdrawalRequest()
                ? Withdrawal.WAITING
                : terms.withdrawal() == Withdrawal.NONE ? null : terms.withdrawal();
    }
}
