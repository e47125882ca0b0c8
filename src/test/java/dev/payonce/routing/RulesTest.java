package dev.payonce.routing;

import static dev.payonce.routing.RuleFiles.router;
import static dev.payonce.routing.RuleFiles.variables;
import static dev.payonce.routing.RuleFiles.yaml;
import static dev.payonce.routing.Traffic.EUR;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.money.Money;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which rule a payment gets, and what that rule chooses. */
class RulesTest {

    private static final Set<String> ALL = Set.copyOf(RuleFiles.PROVIDERS);

    private static final Router NARROW = router(yaml("""
            name: narrow, order: [backup, acme], rescue-issuer-refused: true,
            when: {currency: [uah, EUR], client: store, min-amount: 100, max-amount: 5_000, customer-present: true,
                   metadata: {tier: gold}}""", "name: rest, order: my-bank"));

    @ParameterizedTest
    @CsvSource({
        "shop,  100,  UAH, true,  gold, narrow",
        "shop,  5000, EUR, true,  gold, narrow",
        "shop,  99,   EUR, true,  gold, rest",
        "shop,  5001, EUR, true,  gold, rest",
        "shop,  100,  USD, true,  gold, rest",
        "other, 100,  EUR, true,  gold, rest",
        "shop,  100,  EUR, false, gold, rest",
        "shop,  100,  EUR, true,  Gold, rest",
        "shop,  100,  EUR, true,      , rest"
    })
    void everyConditionMustHold(
            String client, long amount, String currency, boolean present, String tier, String rule) {
        Map<String, String> metadata = tier == null ? Map.of() : Map.of("tier", tier, "cart", "7");

        Route route = NARROW.route(new RouteRequest(client, Money.of(amount, currency), present, metadata), ALL);

        assertThat(route.rule()).isEqualTo(rule);
        assertThat(route.rescuesIssuerRefused()).isEqualTo(rule.equals("narrow"));
    }

    @Test
    void aRuleChoosesAmongItsCandidatesAndIsPassedOverWithNone() {
        RouteRequest gold = with(Map.of("tier", "gold"));

        assertThat(NARROW.route(gold, ALL).providers()).containsExactly("backup", "acme");
        assertThat(NARROW.route(gold, Set.of("acme", "my-bank")).providers()).containsExactly("acme");
        assertThat(NARROW.route(gold, Set.of("my-bank")).rule()).isEqualTo("rest");
    }

    @Test
    void withNoRuleEveryCandidateIsRanked() {
        Route route = NARROW.preview(EUR, Set.of("backup", "acme"));

        assertThat(route.rule()).isNull();
        assertThat(route.providers()).containsExactly("acme", "backup");
    }

    @Test
    void aSplitKeepsItsSharesWithTheOthersAsFallbacks() {
        Router router = router(yaml("name: a, split: {my-bank: 0, backup: 30%, acme: 70}"));

        var drawn = draws(router, ALL);

        assertThat(drawn)
                .containsOnlyKeys(List.of(List.of("acme", "backup", "my-bank"), List.of("backup", "acme", "my-bank")));
        assertThat(drawn.get(List.of("acme", "backup", "my-bank"))).isBetween(6850L, 7150L);
        assertThat(draws(router, Set.of("backup", "my-bank"))).containsOnlyKeys(List.of(List.of("backup", "my-bank")));
        assertThat(draws(router, Set.of("my-bank"))).containsOnlyKeys(List.of(List.of("my-bank")));
        assertThat(Stream.generate(() -> router.preview(EUR, ALL).providers()).limit(50))
                .containsOnly(List.of("acme", "backup", "my-bank"));
    }

    @Test
    void theShareOfAProviderThatIsNoCandidateIsSpreadOverTheRest() {
        var drawn =
                draws(router(yaml("name: a, split: {acme: 6, backup: 3, my-bank: 1}")), Set.of("backup", "my-bank"));

        assertThat(drawn.get(List.of("backup", "my-bank"))).isBetween(7350L, 7650L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{}", "{metadata: {}}"})
    void anEmptyConditionAlwaysHolds(String when) {
        assertThat(router(yaml("name: a, order: acme, when: " + when))
                        .route(EUR, ALL)
                        .rule())
                .isEqualTo("a");
    }

    @Test
    void metadataKeysKeepTheirSpelling() {
        Router router = router(yaml("""
                name: a, order: acme,
                when: {metadata: {salesChannel: "web, app", shop_id: 7, a.b: true, _ref: x, "[рівень клієнта]": золото, "[_x/y]": "NO"}}"""));
        var metadata = Map.of(
                "salesChannel",
                "web, app",
                "shop_id",
                "7",
                "a.b",
                "true",
                "_ref",
                "x",
                "рівень клієнта",
                "золото",
                "_x/y",
                "NO");

        assertThat(router.route(with(metadata), ALL).rule()).isEqualTo("a");
    }

    @Test
    void rulesInVariablesReplaceThoseInAFile() {
        Router router = router(
                yaml("name: a, when: {currency: [USD, GBP]}, order: [acme, backup]", "name: b, order: [acme]"),
                variables(Map.of(
                        "PAYONCE_ROUTING_RULES_0_NAME", "set",
                        "PAYONCE_ROUTING_RULES_0_WHEN_CURRENCY", "eur, usd",
                        "PAYONCE_ROUTING_RULES_0_WHEN_MINAMOUNT", "1050",
                        "PAYONCE_ROUTING_RULES_0_WHEN_METADATA_TIER", "gold",
                        "PAYONCE_ROUTING_RULES_0_SPLIT_MY_BANK", "2",
                        "PAYONCE_ROUTING_RULES_0_SPLIT_ACME", "1")));

        assertThat(router.rules())
                .extracting(
                        rule -> rule.when().inWords() + ". " + rule.chooser().inWords())
                .containsExactly("Payments in EUR or USD, of at least 10.50, with metadata tier = \"gold\"."
                        + " Split: my-bank 66.7%, acme 33.3%");
    }

    private static Map<List<String>, Long> draws(Router router, Set<String> candidates) {
        return Stream.generate(() -> router.route(EUR, candidates))
                .limit(10_000)
                .collect(groupingBy(Route::providers, counting()));
    }

    private static RouteRequest with(Map<String, String> metadata) {
        return new RouteRequest("shop", EUR.amount(), true, metadata);
    }
}
