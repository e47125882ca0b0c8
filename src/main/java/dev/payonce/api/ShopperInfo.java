package dev.payonce.api;

import dev.payonce.provider.spi.Shopper;
import dev.payonce.web.Texts;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Pattern;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A new payment's {@code shopper}. Forms send blank fields and stray spaces, so those are dropped first. */
@Schema(description = "The person who pays. 3-D Secure at Adyen needs an email or phone, and a billing address")
record ShopperInfo(
        @Schema(description = "Your own id for them") @ValidText @Nullable
        String id,

        @ValidText(max = 254) @Pattern(regexp = "[^@\\s]+@[^@\\s]+", message = "must be one email address") @Nullable
        String email,

        @ValidText @Nullable String name,
        @ValidText(max = 40) @Nullable String phone,

        @ValidText(max = 45)
        @Pattern(regexp = "[0-9A-Fa-f]*[.:][0-9A-Fa-f.:]+", message = "must be one IPv4 or IPv6 address")
        @Nullable
        String ipAddress,

        @Valid @Nullable AddressInfo billingAddress) {

    private static final Set<String> COUNTRIES = Set.of(Locale.getISOCountries());

    ShopperInfo {
        email = tidy(email == null ? null : Texts.unpadded(email)); // or no search or erasure could spell it
        name = tidy(name);
        phone = tidy(phone);
        ipAddress = tidy(ipAddress);
    }

    record AddressInfo(
            @ValidText @Nullable String line1,
            @ValidText @Nullable String line2,
            @ValidText @Nullable String city,
            @ValidText(max = 32) @Nullable String postalCode,
            @ValidText @Nullable String state,

            @Schema(description = "ISO 3166, two letters") @Nullable
            String country) {

        AddressInfo {
            line1 = tidy(line1);
            line2 = tidy(line2);
            city = tidy(city);
            postalCode = tidy(postalCode);
            state = tidy(state);
            country = tidy(country == null ? null : country.toUpperCase(Locale.ROOT));
        }

        /** Kosovo has no code in the standard, and providers use XK. */
        boolean hasKnownCountry() {
            return country == null || COUNTRIES.contains(country) || country.equals("XK");
        }

        Shopper.@Nullable Address toAddress() {
            return Stream.of(line1, line2, city, postalCode, state, country).allMatch(Objects::isNull)
                    ? null
                    : new Shopper.Address(line1, line2, city, postalCode, state, country);
        }

        @Override
        public String toString() {
            return "AddressInfo";
        }
    }

    /** Null if it says nothing. */
    @Nullable
    Shopper toShopper() {
        Shopper.Address address = billingAddress == null ? null : billingAddress.toAddress();
        return Stream.of(id, email, name, phone, ipAddress, address).allMatch(Objects::isNull)
                ? null
                : new Shopper(id, email, name, phone, ipAddress, address);
    }

    private static @Nullable String tidy(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }

    @Override
    public String toString() {
        return "ShopperInfo";
    }
}
