package dev.payonce.erasure;

import dev.payonce.operation.CheckoutRequest;
import dev.payonce.operation.Operation;
import dev.payonce.operation.PaymentMethodId;
import dev.payonce.provider.spi.Shopper;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What one payment says of who paid.
 *
 * @param chargedMethod the saved method that it charged
 * @param savesMethod it asked for one to be saved, which then has the payment's own id
 */
record Payer(
        UUID payment,
        String client,
        boolean isOpen,
        boolean isErased,
        @Nullable Shopper shopper,
        @Nullable UUID chargedMethod,
        boolean savesMethod) {

    /** A shopper id is one client's own: the same id at another is somebody else. */
    record Account(String client, String shopperId) {

        @Override
        public String toString() {
            return "Account[" + client + "]";
        }
    }

    static Payer of(Operation payment) {
        CheckoutRequest checkout = payment.origin().request().checkoutOrNone();
        return new Payer(
                payment.id().value(),
                payment.origin().client(),
                !payment.status().isFinal(),
                payment.origin().isErased(),
                checkout.shopper(),
                Optional.ofNullable(checkout.savedPaymentMethod())
                        .flatMap(PaymentMethodId::parse)
                        .map(PaymentMethodId::value)
                        .orElse(null),
                checkout.savePaymentMethod());
    }

    /** In lower case. */
    @Nullable
    String email() {
        String email = shopper == null ? null : shopper.email();
        return email == null ? null : email.toLowerCase(Locale.ROOT);
    }

    @Nullable
    Account account() {
        String id = shopper == null ? null : shopper.id();
        return id == null ? null : new Account(client, id);
    }
}
