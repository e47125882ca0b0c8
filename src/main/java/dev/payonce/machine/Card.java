package dev.payonce.machine;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What may be shown of a card. A part that is missing or malformed is null, so no more than four digits get in. */
public record Card(
        @Nullable String brand,
        @Nullable String last4,
        @Nullable Integer expMonth,
        @Nullable Integer expYear) {

    public Card {
        brand = brand != null && brand.matches("[A-Za-z][A-Za-z_ -]{0,39}") ? brand.toLowerCase(Locale.ROOT) : null;
        last4 = last4 != null && last4.matches("[0-9]{4}") ? last4 : null;
        expMonth = expMonth != null && expMonth >= 1 && expMonth <= 12 ? expMonth : null;
        if (expYear != null && expYear >= 0 && expYear < 100) {
            expYear += 2000;
        }
        expYear = expYear != null && expYear >= 2000 && expYear < 2200 ? expYear : null;
    }
}
