package dev.payonce.provider.spi;

import org.jspecify.annotations.Nullable;

/**
 * The person who pays. Every part is optional.
 *
 * @param id the client's own id for them
 */
public record Shopper(
        @Nullable String id,
        @Nullable String email,
        @Nullable String name,
        @Nullable String phone,
        @Nullable String ipAddress,
        @Nullable Address billingAddress) {

    /** {@code country} is an ISO 3166 code of two capitals. */
    public record Address(
            @Nullable String line1,
            @Nullable String line2,
            @Nullable String city,
            @Nullable String postalCode,
            @Nullable String state,
            @Nullable String country) {

        @Override
        public String toString() {
            return "Address";
        }
    }

    @Override
    public String toString() {
        return "Shopper";
    }
}
