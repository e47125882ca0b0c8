package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.simulation.Moment;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A payment's headline at every moment of simulated histories, against its rows and its providers' books. */
class HeadlineTest {

    private static final Pattern NOTHING_TAKEN = Pattern.compile(
            "nothing has been captured|paid nothing|no charge stands|did nothing|never received|waits to be sent");

    private final Set<String> headlines = new TreeSet<>();
    private int comparedWithBooks;

    @Test
    void itNeverMisstatesMoney() {
        Moment.forEach(2500, this::check);

        assertThat(comparedWithBooks).isGreaterThan(1000);
        assertThat(String.join("\n", headlines))
                .contains(
                        "may have been captured",
                        "may have been refunded",
                        "may have been released",
                        "is being refunded",
                        "may yet be",
                        "paid nothing",
                        "It is being reverted",
                        "the customer was charged",
                        "Earlier attempt at",
                        "The provider reports");
    }

    private void check(Moment moment) {
        Operation payment = moment.payment();
        StatusSummary said = PaymentSummary.of(payment, moment.others(), null);
        String headline = said.headline();
        headlines.add(said.text());
        boolean calm = !said.tone().warns();
        boolean saysNothingTaken = NOTHING_TAKEN.matcher(headline).find();

        if (Stream.concat(Stream.of(payment), moment.others().stream()).anyMatch(HeadlineTest::isUnsure)) {
            require(!calm, "is calm while money is in doubt", moment, said);
        }
        if (moment.others().stream()
                        .anyMatch(row -> row.id().kind() != Kind.CANCELLATION
                                && row.state().reservesItsAmount())
                || payment.status() == Status.UNKNOWN
                || (payment.status() == Status.FAILED && payment.state().inEffect())) {
            boolean ofAnother = headline.matches("(Earlier attempt|Refund|Capture|Cancellation) .*");
            require(!saysNothingTaken || ofAnother, "denies money that may have moved", moment, said);
        }
        Revert round = payment.state().revert();
        if (round != null && (round.phase() == Revert.Phase.SENDING || round.phase() == Revert.Phase.PROCESSING)) {
            require(
                    !said.text().matches(".*(did not get through|have failed).*"),
                    "gives up a live revert",
                    moment,
                    said);
        }
        require(said.tone() != Tone.GOOD || payment.isPaid(), "is green without a payment", moment, said);
        require(
                said.tone() != Tone.GOOD || !headline.contains("cancelled"),
                "is green for a cancelled hold",
                moment,
                said);

        Moment.Books books = moment.books();
        if (books != null && calm && (saysNothingTaken || payment.status().isFinal())) {
            comparedWithBooks++;
            String currency = payment.origin().request().currency();
            String paid = "The customer paid " + Formats.money(books.captured(), currency)
                    + (books.refunded() == 0
                            ? "."
                            : ", and got " + Formats.money(books.refunded(), currency) + " back.");
            boolean agrees = books.captured() == 0 ? !headline.startsWith("The customer paid") : headline.equals(paid);
            require(agrees, "differs from " + books, moment, said);
        }
    }

    private static boolean isUnsure(Operation row) {
        OperationState state = row.state();
        boolean movingMoney = !row.status().isFinal()
                && row.id().kind() != Kind.CHARGE
                && !state.terms().isWithdrawalRequest();
        return movingMoney
                || row.status() == Status.UNKNOWN
                || state.isRechecking()
                || state.isReserved()
                || state.attention() != null
                || state.watch().mismatch() != null
                || (row.status().isFinal() && state.watch().suspectedAt() != null)
                || (row.status() == Status.FAILED && state.inEffect())
                || (row.status() == Status.SUCCEEDED && !state.inEffect());
    }

    private static void require(boolean holds, String fault, Moment moment, StatusSummary said) {
        if (!holds) {
            throw new AssertionError("Seed " + moment.seed() + ": the headline " + fault + ": " + said);
        }
    }
}
