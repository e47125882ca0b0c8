package dev.payonce.provider.stripe;

import static dev.payonce.provider.stripe.Samples.event;
import static dev.payonce.provider.stripe.Samples.hear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.payonce.machine.Kind;
import dev.payonce.provider.spi.DisputeReport;
import dev.payonce.provider.spi.DisputeStatus;
import dev.payonce.provider.spi.Fact;
import dev.payonce.testing.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** Reads the disputes in the tests of dj-stripe and GOV.UK Pay. The latter's are events of 2019, with a status to fill in. */
class PublishedDisputesTest {

    @ParameterizedTest
    @CsvSource({
        "djstripe-dispute, , OPEN, 10.00 USD, fraudulent, 2021-07-17T23:59:59Z",
        "djstripe-dispute_funds_reinstated, , OPEN, 10.00 USD, fraudulent, ",
        "govukpay-charge_dispute, warning_needs_response, INQUIRY, 65.00 GBP, general, 2022-02-14T23:59:59Z",
        "govukpay-charge_dispute, warning_closed, WON, 65.00 GBP, general, ",
        "govukpay-charge_dispute, won, WON, 65.00 GBP, general, ",
        "govukpay-charge_dispute, prevented, LOST, 65.00 GBP, general, ",
        "govukpay-charge_dispute_lost_with_multiple_balance_transactions, lost, LOST, 65.00 GBP, general, "
    })
    void eachIsRead(String name, String filledIn, DisputeStatus status, String amount, String reason, Instant respondBy)
            throws IOException {
        Path file = Path.of(System.getProperty("payonce.published", ""), "reports", "stripe", name + ".json");
        assumeTrue(Files.exists(file), "-Dpayonce.published names no folder that holds " + file.getFileName());
        var sample = (ObjectNode) Api.JSON.readTree(Files.readString(file)
                .replace("{{type}}", "charge.dispute.updated")
                .replace("{{status}}", String.valueOf(filledIn)));
        ObjectNode event = filledIn == null ? event("charge.dispute.updated", sample) : sample.put("livemode", false);

        var disputed = (Fact.Disputed) hear(event).get(0).subject();

        assertThat(disputed.charge())
                .isEqualTo(new Fact.ByProviderId(
                        event.at("/data/object/payment_intent").asString(), Kind.CHARGE));
        assertThat(disputed.report())
                .extracting(
                        DisputeReport::status,
                        report -> report.amount().toString(),
                        DisputeReport::reason,
                        DisputeReport::respondBy)
                .containsExactly(status, amount, reason, respondBy);
    }
}
