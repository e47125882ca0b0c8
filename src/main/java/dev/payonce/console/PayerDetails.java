package dev.payonce.console;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.Card;
import dev.payonce.operation.Operation;
import dev.payonce.provider.spi.Shopper;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A payment's shopper and card in words. What is not known is left out. */
record PayerDetails(Operation payment) {

    /** Such as "Kim Example · kim@shop.example · visa •••• 4242". */
    public String who() {
        Shopper shopper = shopper();
        return shopper == null ? join(" · ", card()) : join(" · ", shopper.name(), shopper.email(), card());
    }

    public String line() {
        String who = who();
        return join(" · ", Formats.dateTime(payment.state().terms().createdAt()), who.isEmpty() ? null : who);
    }

    public String cardWithExpiry() {
        Card card = payment.card();
        return card == null || card.expMonth() == null || card.expYear() == null
                ? join("", card())
                : String.format(Locale.ROOT, "%s, expires %02d/%d", card(), card.expMonth(), card.expYear());
    }

    public String address() {
        Shopper shopper = shopper();
        Shopper.Address at = shopper == null ? null : shopper.billingAddress();
        return at == null
                ? ""
                : join(", ", at.line1(), at.line2(), at.postalCode(), at.city(), at.state(), at.country());
    }

    private @Nullable String card() {
        Card card = payment.card();
        return card == null ? null : join(" •••• ", requireNonNullElse(card.brand(), "card"), card.last4());
    }

    private @Nullable Shopper shopper() {
        return payment.origin().request().checkoutOrNone().shopper();
    }

    private static String join(String separator, @Nullable String... parts) {
        return Stream.of(parts).filter(Objects::nonNull).collect(Collectors.joining(separator));
    }
}
