package dev.payonce.operation.store;

import static dev.payonce.testing.Waits.eventually;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.access.Clients;
import dev.payonce.database.DeferredIndexes;
import dev.payonce.machine.Status;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.PaymentSearch.Criteria;
import dev.payonce.testing.Dumps;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.TestDatabase;
import dev.payonce.web.Page;
import dev.payonce.web.Period;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** The search on databases of its own, whose rows are written in SQL. */
class SearchIndexTest extends SharedService {

    private final TestDatabase own = TestDatabase.create();
    private final SingleConnectionDataSource source =
            new SingleConnectionDataSource(own.url(), TestDatabase.USER, TestDatabase.PASSWORD, true);
    private final JdbcClient jdbc = JdbcClient.create(source);
    private final DeferredIndexes indexes = new DeferredIndexes(jdbc, own.dataSource());
    private final PaymentSearch search =
            new PaymentSearch(jdbc, service.bean(OperationIds.class), service.bean(Clients.class), indexes);

    @AfterEach
    void disconnect() {
        source.destroy();
    }

    @Test
    void pagesOfAnyCombinationOfFiltersHoldJustThePaymentsThatMatch() throws Exception {
        migrate();
        jdbc.sql("alter table operation alter seq set increment by 500").update(); // 33 payments a block
        jdbc.sql(Files.readString(Path.of("src/test/resources/benchmark/payments.sql")))
                .param("size", 300)
                .update();
        // Some were stored long after they were created, and some are not in the index yet.
        jdbc.sql("update operation set created_at = created_at - interval '200 days' where seq % 7 = 0")
                .update();
        jdbc.sql("update operation set provider_id = null, recover_at = null where status = 'PENDING'")
                .update();
        List<Operation> all = jdbc.sql("select * from operation order by seq desc")
                .query(Operations.ROW)
                .list();
        assertThat(all).anyMatch(row -> row.status() == Status.PENDING);

        var dice = new Random(1);
        int found = 0;
        for (int round = 0; round < 80; round++) {
            var wanted = new ArrayList<Predicate<Operation>>();
            Criteria criteria = randomCriteria(dice, all, wanted);
            List<Operation> expected = all.stream()
                    .filter(row -> wanted.stream().allMatch(one -> one.test(row)))
                    .toList();
            assertThat(pages(criteria, 1 + expected.size() / 3))
                    .as("round %d", round)
                    .isEqualTo(expected);
            found += expected.isEmpty() ? 0 : 1;
        }
        assertThat(found).isBetween(30, 79);
    }

    @Test
    void theFirstReleasesPaymentsAreFoundOnceTheIndexIsBuiltAndWritesGoOnMeanwhile() throws Exception {
        Dumps.load(Dumps.FIRST_RELEASE, source);
        migrate();
        jdbc.sql("drop index operation_period").update();
        jdbc.sql("update pg_index set indisvalid = false where indexrelid = 'operation_search'::regclass")
                .update();

        List<Operation> payment = pages(clue("shared"), 5);
        assertThat(payment).hasSize(1);
        assertThatThrownBy(() -> pages(clue("cus_1"), 5)).hasMessageContaining("still being built");

        try (Connection slow = own.dataSource().getConnection()) {
            slow.setAutoCommit(false);
            slow.createStatement().execute("update operation set version = version + 1 where seq = 1");
            var building = CompletableFuture.supplyAsync(() -> {
                indexes.build();
                return indexes.areBuilt();
            });
            eventually(() -> assertThat(jdbc.sql(
                                    "select count(*) from pg_stat_progress_create_index where datname = current_database()")
                            .query(Long.class)
                            .single())
                    .isOne());
            indexes.build(); // as a second instance would
            assertThat(jdbc.sql("update operation set version = version + 1 where seq = 3")
                            .update())
                    .isOne();
            slow.commit();
            assertThat(building.get()).isTrue();
        }

        assertThat(List.of(clue("cus_1"), clue("cus_2"), clue("#SHAR"), Criteria.ANY.with(Filter.metadata("14c"))))
                .allSatisfy(criteria -> assertThat(pages(criteria, 5))
                        .extracting(Operation::id)
                        .containsExactly(payment.get(0).id()));
    }

    @Test
    void theDatabaseKnowsEachCurrencysDecimals() {
        assertThat(Currency.getAvailableCurrencies())
                .filteredOn(
                        currency -> Money.currencyOf(currency.getCurrencyCode()).isPresent())
                .extracting(currency -> currency + " " + currency.getDefaultFractionDigits())
                .containsExactlyInAnyOrderElementsOf(database.jdbc()
                        .sql("select code || ' ' || decimals_of(code) from unnest(?::text[]) code")
                        .param(Currency.getAvailableCurrencies().stream()
                                .map(Currency::getCurrencyCode)
                                .filter(code -> Money.currencyOf(code).isPresent())
                                .toArray(String[]::new))
                        .query(String.class)
                        .list());
    }

    /** Mostly the values of one payment, and now and then another's. What they mean is added to {@code wanted}. */
    private static Criteria randomCriteria(Random dice, List<Operation> all, List<Predicate<Operation>> wanted) {
        Operation model = all.get(dice.nextInt(dice.nextBoolean() ? 10 : all.size()));
        Function<Function<Operation, Object>, String> pick = member -> {
            Object value = member.apply(dice.nextInt(5) == 0 ? all.get(dice.nextInt(all.size())) : model);
            if (value == null || dice.nextInt(5) > 0) {
                return null;
            }
            wanted.add(row -> value.equals(member.apply(row)));
            return value.toString();
        };
        String start = pick.apply(row -> row.origin().request().orderId() == null
                ? null
                : row.origin().request().orderId().substring(0, 9).toLowerCase(Locale.ROOT));
        var criteria = new Criteria(
                        pick.apply(row -> row.origin().client()),
                        pick.apply(row -> row.state().provider()),
                        Criteria.status(pick.apply(Operation::status)),
                        null,
                        false,
                        start)
                .with(
                        Filter.amount(pick.apply(row -> row.origin().request().amount())),
                        Filter.currency(pick.apply(row -> row.origin().request().currency())),
                        Filter.last4(pick.apply(
                                row -> row.card() == null ? null : row.card().last4())),
                        Filter.metadata(pick.apply(
                                row -> requireNonNullElse(row.origin().request().metadata(), Map.of())
                                        .get("channel"))));
        if (dice.nextInt(3) > 0) {
            return criteria;
        }
        Instant at = model.state().terms().createdAt();
        var period = new Period(
                at.minusSeconds(dice.nextInt(3) * 9_000_000L), at.plusSeconds(1 + dice.nextInt(2) * 9_000_000L));
        wanted.add(row -> !row.state().terms().createdAt().isBefore(period.from())
                && row.state().terms().createdAt().isBefore(period.to()));
        return criteria.during(period);
    }

    private List<Operation> pages(Criteria criteria, int size) {
        var rows = new ArrayList<Operation>();
        String cursor = null;
        do {
            Page<Operation> page = search.find(criteria, cursor, size);
            rows.addAll(page.data());
            cursor = page.nextCursor();
        } while (cursor != null);
        return rows;
    }

    private static Criteria clue(String text) {
        return new Criteria(null, null, null, null, false, text);
    }

    private void migrate() {
        Flyway.configure().dataSource(own.dataSource()).load().migrate();
    }
}
