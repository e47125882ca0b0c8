package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/**
 * What a provider has said of the payment method behind a charge. Each part is null until it has.
 *
 * @param saved the token for later charges, if the provider has kept the method
 * @param customer the customer that the provider filed it under, where the client named none
 * @param multipleCaptures whether this card's hold can be captured in parts
 */
public record MethodDetails(
        @Nullable Card card,
        @Nullable SavedToken saved,
        @Nullable String customer,
        @Nullable Boolean multipleCaptures) {

    public static final MethodDetails NONE = new MethodDetails(null, null, null, null);

    /** What is known stays, since news may be stale and a saved method must not change. */
    public MethodDetails plus(MethodDetails more) {
        return more.equals(NONE)
                ? this
                : new MethodDetails(
                        card == null ? more.card : card,
                        saved == null ? more.saved : saved.plus(more.saved),
                        customer == null ? more.customer : customer,
                        multipleCaptures == null ? more.multipleCaptures : multipleCaptures);
    }

    MethodDetails unsaved() {
        return saved == null ? this : new MethodDetails(card, null, customer, multipleCaptures);
    }

    @Override
    public String toString() {
        return "MethodDetails";
    }
}
