package dev.payonce.routing;

import static dev.payonce.routing.RuleFiles.router;
import static dev.payonce.routing.RuleFiles.variables;
import static dev.payonce.routing.RuleFiles.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.provider.guard.ProviderSettings;
import dev.payonce.settings.InvalidSettingException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.env.PropertySource;

/** A rule or fee that cannot mean what its writer meant stops the start, and the message names the setting. */
class BadRulesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            order: [acme]                                        | .name is required
            name: first, order: [acme]                           | .name is the name of an earlier rule
            name: a                                              | ' must have exactly one'
            name: a, order: [acme], best-of: [backup]            | ' must have exactly one'
            name: a, order: [acme], split: {backup: 1}           | ' must have exactly one'
            name: a, order: []                                   | .order needs at least one
            name: a, order: [acme, acne]                         | .order must name only providers among [acme, backup, my-bank]
            name: a, best-of: [acme, ACME]                       | .best-of names a provider twice
            name: a, split: {acme: 50, acne: 50}                 | .split must name only providers
            name: a, split: [acme, backup]                       | .split must name only providers
            name: a, split: {acme: 0, backup: 0}                 | .split must give some provider a share
            name: a, split: {acme: 110, backup: -10}             | .split.backup must be a number
            name: a, split: {acme: half}                         | .split.acme must be a number
            name: a, split: {acme: 1, backup: }                  | .split.backup must be a number
            name: a, order: [acme], rescue: true                 | .rescue
            name: a, order: [acme], currency: [EUR]              | .currency
            """)
    void aBadChoice(String rule, String complaint) {
        assertThat(refusal(yaml("name: first, order: [acme]", rule))).contains("payonce.routing.rules[1]" + complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {country: [UA]}                                      | .country
            {currency: [EURO]}                                   | .currency must name ISO 4217
            {currency: []}                                       | .currency is empty
            {currency: }                                         | .currency is empty
            {currency: {not: EUR}}                               | .currency
            {client: [nobody]}                                   | .client must name entries of payonce.clients
            {min-amount: 10.50}                                  | .min-amount must be a whole number of minor units
            {min-amount: 10.00}                                  | .min-amount must be a whole number of minor units
            {min-amount: }                                       | .min-amount must be a whole number of minor units
            {min-amount: {EUR: 100}}                             | .min-amount
            {max-amount: -1}                                     | .max-amount must be a whole number of minor units
            {min-amount: 2, max-amount: 1}                       | .min-amount must not be above max-amount
            {currency: [EUR, JPY], max-amount: 1000}             | .max-amount cannot serve currencies
            {customer-present: sometimes}                        | .customer-present
            {metadata: {tier: [gold, silver]}}                   | .metadata.tier[0] must be one key with one value
            {metadata: {sales channel: web}}                     | .metadata.sales channel must be one key
            {metadata: {рівень: gold}}                           | .metadata.рівень must be one key
            {customer-present: }                                 | .customer-present
            {metadata: gold}                                     | .metadata
            EUR                                                  | ''
            """)
    void aBadCondition(String when, String complaint) {
        assertThat(refusal(yaml("name: a, order: [acme], when: " + when)))
                .contains("payonce.routing.rules[0].when" + complaint);
    }

    @Test
    void aVariableThatWouldHaveNoEffectOrWipeTheFilesRules() {
        assertThat(refusal(variables(Map.of(
                        "PAYONCE_ROUTING_RULES_0_NAME", "a",
                        "PAYONCE_ROUTING_RULES_0_ORDER", "acme",
                        "PAYONCE_ROUTING_RULES_0_WHEN_COUNTRY", "UA"))))
                .contains("PAYONCE_ROUTING_RULES_0_WHEN_COUNTRY is not a known setting");
        assertThat(refusal(
                        yaml("name: a, split: {acme: 1}"),
                        variables(Map.of("PAYONCE_ROUTING_RULES_0_SPLIT_ACME", "2"))))
                .contains("payonce.routing.rules[0].name is required. All rules must come from one file");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            100 | EUR  | 25   | percent must be below 100
            -1  | EUR  | 25   | percent must be a number
            1,4 | EUR  | 25   | percent must be a number
            1.4 | EURO | 25   | fixed must name ISO 4217
            1.4 | EUR  | 0.25 | fixed.EUR must be a whole number of minor units
            """)
    void aBadFee(String percent, String currency, String fixed, String complaint) {
        assertThatThrownBy(() -> Fee.read("acme", new ProviderSettings.Fee(percent, Map.of(currency, fixed))))
                .hasMessageStartingWith("payonce.providers.acme.fee." + complaint);
    }

    private static String refusal(PropertySource<?>... sources) {
        return assertThatExceptionOfType(InvalidSettingException.class)
                .isThrownBy(() -> router(sources))
                .actual()
                .getMessage();
    }
}
