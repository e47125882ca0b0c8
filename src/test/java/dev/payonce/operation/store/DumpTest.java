package dev.payonce.operation.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.audit.AuditLog;
import dev.payonce.machine.Card;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.testing.Api;
import dev.payonce.testing.Dumps;
import dev.payonce.testing.TestDatabase;
import dev.payonce.timeline.TimelineEntry;
import java.nio.file.Path;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionOperations;
import tools.jackson.databind.JsonNode;

/** Today's code must open the database of every release, and understand all of it. */
class DumpTest {

    private final TestDatabase database = TestDatabase.create();
    private final JdbcClient jdbc = database.jdbc();

    @ParameterizedTest
    @MethodSource("dev.payonce.testing.Dumps#all")
    void everyDocumentIsReadBackWhole(Path dump) throws Exception {
        Dumps.load(dump, database.dataSource());
        Flyway.configure().dataSource(database.dataSource()).load().migrate();

        assertThat(rows().stream()
                        .map(row -> row.id().kind() + " " + row.status())
                        .distinct())
                .hasSize(Kind.values().length * Status.values().length);
        jdbc.sql("select * from operation").query(row -> {
            Operation read = Operations.read(row);
            assertKept(row.getString("progress"), read.state());
            assertKept(row.getString("request"), read.origin().request());
            assertKept(row.getString("routing"), read.state().terms().routing());
            assertKept(row.getString("payment_details"), read.origin().source().details());
            assertKept(row.getString("saved_method"), read.origin().source().savedMethod());
            assertKept(row.getString("metadata"), read.origin().followUp().metadata());
            assertKept(row.getString("erased"), read.origin().erased());
        });
        assertThat(column("select card from payment_method where card is not null"))
                .allSatisfy(card -> assertKept(card, StoredJson.read(card, Card.class)));
        assertThat(jdbc.sql("select entry::text from timeline")
                        .query(String.class)
                        .list())
                .isNotEmpty()
                .allSatisfy(entry -> assertKept(entry, StoredJson.read(entry, TimelineEntry.class)));
    }

    @ParameterizedTest
    @MethodSource("dev.payonce.testing.Dumps#all")
    void eachPaymentsMovementsAddUpToWhatItHasKept(Path dump) throws Exception {
        Dumps.load(dump, database.dataSource());
        Flyway.configure().dataSource(database.dataSource()).load().migrate();

        assertThat(rows())
                .anyMatch(row -> row.state().contradiction() != null)
                .filteredOn(row -> row.id().isPayment())
                .anyMatch(payment -> payment.totals().refunded() > 0)
                .allSatisfy(payment -> assertThat(
                                jdbc.sql("select coalesce(sum(amount), 0) from movement where payment_id = ?")
                                        .param(payment.id().value())
                                        .query(Long.class)
                                        .single())
                        .isEqualTo(payment.captured()
                                - payment.totals().refunded()
                                - payment.totals().disputed()));
    }

    @Test
    void theFirstReleasesRepairsAreInTheAuditLog() throws Exception {
        Dumps.load(Dumps.FIRST_RELEASE, database.dataSource());
        Flyway.configure().dataSource(database.dataSource()).load().migrate();

        assertThat(new AuditLog(jdbc, TransactionOperations.withoutTransaction())
                        .list(AuditLog.Filter.ALL, null, 100)
                        .data())
                .filteredOn(action -> action.action().equals("reconcile"))
                .singleElement()
                .satisfies(action ->
                        assertThat(action.actor() + ": " + action.reason()).isEqualTo("admin: The customer called."))
                .satisfies(action -> assertThat(rows())
                        .map(row -> row.id().toString())
                        .contains(action.subject(), action.paymentId()));
    }

    @Test
    void theFirstReleasesPaymentsKeepTheFormatOfTheirRequests() throws Exception {
        Dumps.load(Dumps.FIRST_RELEASE, database.dataSource());
        Flyway.configure().dataSource(database.dataSource()).load().migrate();

        assertThat(rows())
                .extracting(row -> row.origin()
                        .instruction(row.state(), row.state().provider())
                        .charge()
                        .checkout()
                        .format())
                .containsOnly(1);
    }

    private List<String> column(String query) {
        return jdbc.sql(query).query(String.class).list();
    }

    private List<Operation> rows() {
        return jdbc.sql("select * from operation").query(Operations.ROW).list();
    }

    /** A later release may add members, but must lose none. */
    private static void assertKept(String stored, Object read) {
        if (stored != null) {
            assertContains(Api.JSON.readTree(StoredJson.write(read)), Api.JSON.readTree(stored));
        }
    }

    private static void assertContains(JsonNode written, JsonNode stored) {
        if (stored.isObject()) {
            stored.properties().forEach(member -> assertContains(written.path(member.getKey()), member.getValue()));
        } else {
            assertThat(written).isEqualTo(stored);
        }
    }
}
