package dev.payonce.routing;

import static dev.payonce.routing.Traffic.EUR;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.payonce.routing.RoutingOverview.ProviderFigures;
import dev.payonce.routing.RoutingOverview.RuleInWords;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.time.Clock;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

/** The whole service reads its routing settings, and shares with another instance by itself. */
class RoutingOverviewTest {

    @Test
    void itShowsItsRulesAndTheFleetsFigures() {
        TestDatabase database = TestDatabase.create();
        try (var acme = new FakeProvider("acme");
                var backup = new FakeProvider("backup");
                var idle = new FakeProvider("idle");
                var service = new Service(new Settings(database)
                        .provider(acme, "vault=main", "fee.percent=1.4", "fee.fixed.EUR=25")
                        .provider(backup, "vault=main", "fee.percent=2")
                        .provider(idle)
                        .with("payonce.default-provider", "acme")
                        .with("payonce.routing.rules[0].name", "dollars")
                        .with("payonce.routing.rules[0].when.currency", "USD")
                        .with("payonce.routing.rules[0].order", "backup,acme")
                        .with("payonce.routing.rules[1].name", "rest")
                        .with("payonce.routing.rules[1].when.client", "shop")
                        .with("payonce.routing.rules[1].best-of", "acme,backup"))) {
            Router router = service.bean(Router.class);
            RoutingOverview overview = service.bean(RoutingOverview.class);
            Set<String> candidates = Set.copyOf(service.bean(Vaults.class).sharedWith("acme"));

            assertThat(candidates).containsOnly("acme", "backup");
            assertThat(service.bean(Vaults.class).sharedWith("idle")).containsOnly("idle");
            assertThat(overview.rules())
                    .containsExactly(
                            new RuleInWords("dollars", "Payments in USD", "In order: backup, then acme", false),
                            new RuleInWords("rest", "Payments from shop", "The best of acme, backup", false));
            assertThat(router.preview(EUR, candidates).providers())
                    .as("by fees")
                    .startsWith("backup");

            var payment = Api.payment("acme", "tok").put("currency", "USD").without("provider");
            for (int sent = 0; sent < 2; sent++) {
                assertThat(service.api()
                                .pay(payment, "Idempotency-Key", "one-key")
                                .text("provider"))
                        .isEqualTo("backup");
            }
            Clock clock = service.bean(Clock.class);
            var elsewhere = new ApprovalRates(clock);
            var sharing =
                    new CountSharing(elsewhere, new RoutingCounts(new JdbcTemplate(database.dataSource())), clock);
            elsewhere.count(Segment.of("acme", EUR), new Counts(50, 50, 3));
            elsewhere.refresh();
            sharing.share();

            eventually(() -> {
                assertThat(overview.providers())
                        .extracting(ProviderFigures::provider, ProviderFigures::share, ProviderFigures::attempts)
                        .containsExactly(tuple("acme", 0.75, 100L), tuple("backup", 0.25, 1L), tuple("idle", 0.0, 0L));
                assertThat(overview.providers().get(0).approvalRate()).isBetween(0.48, 0.54);
            });
            assertThat(overview.providers().get(2).approvalRate()).isNull();
        }
    }
}
