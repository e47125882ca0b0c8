package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/**
 * What a provider has said of the payment method behind a charge. Each part is null until it has.
 *
 * @param saved the token for later charges, if the provider has kept the method
 * @param customer the customer that the provider filed it under, where the client named none
 * @param multipleCaptures whether this card's hold can be captured in parts
 * @param declinedToken the kept method that was declined, which payment details can name too
 */
public record MethodDetails(
        @Nullable Card card,
        @Nullable SavedToken saved,
        @Nullable String customer,
        @Nullable Boolean multipleCaptures,
        @Nullable String declinedToken) {

    public static final MethodDetails NONE = new MethodDetails(null, null, null, null);

    public MethodDetails(
            @Nullable Card card,
            @Nullable SavedToken saved,
            @Nullable String customer,
            @Nullable Boolean multipleCaptures) {
        this(card, saved, customer, multipleCaptures, null);
    }

    public static MethodDetails declined(@Nullable Card card, @Nullable String token) {
        return new MethodDetails(card, null, null, null, token);
    }

    /** What is known stays, since news may be stale and a saved method must not change. */
    public MethodDetails plus(MethodDetails more) {
        return more.equals(NONE)
                ? this
                : new MethodDetails(
                        card == null ? more.card : card,
                        saved == null ? more.saved : saved.plus(more.saved),
                        customer == null ? more.customer : customer,
                        multipleCaptures == null ? more.multipleCaptures : multipleCaptures,
                        declinedToken == null ? more.declinedToken : declinedToken);
    }

    MethodDetails unsaved() {
        return saved == null ? this : new MethodDetails(card, null, customer, multipleCaptures, declinedToken);
    }

    @Override
    public String toString() {
        return "MethodDetails";
    }
}
