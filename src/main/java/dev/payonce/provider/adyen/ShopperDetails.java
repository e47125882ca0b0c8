package dev.payonce.provider.adyen;

import static java.util.Objects.requireNonNullElse;

import com.adyen.model.checkout.BillingAddress;
import com.adyen.model.checkout.PaymentRequest;
import com.adyen.model.checkout.ShopperName;
import com.fasterxml.jackson.databind.JsonNode;
import dev.payonce.provider.spi.Adapter.Objection;
import dev.payonce.provider.spi.Shopper;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts a shopper into the form that Adyen's schema wants. A name or address that lacks a required part is left out. */
final class ShopperDetails {

    private static final int MAX_EMAIL = 256;
    private static final int MAX_PHONE = 64;
    private static final int MAX_IP_ADDRESS = 50;
    private static final int MAX_NAME_PART = 80;
    private static final int MAX_POSTAL_CODE = 10;
    private static final int MAX_STATE = 3;

    private static final Set<String> NEED_A_STATE = Set.of("US", "CA");
    private static final List<String> ADDRESS_PARTS =
            List.of("street", "houseNumberOrName", "postalCode", "city", "country");

    /** What Adyen's own components send for a part that an address does not have. */
    private static final String NO_NUMBER = "N/A";

    private static final String NUMBER = "(?<number>\\d+[A-Za-z]?(?:[-/]\\w+)?)";
    private static final List<Pattern> NUMBERED_STREETS =
            List.of(Pattern.compile(NUMBER + ",? +(?<street>.+)"), Pattern.compile("(?<street>.*[^, ]),? +" + NUMBER));
    private static final Pattern TWO_NAMES = Pattern.compile("(.*\\S)\\s+(\\S+)");
    private static final Pattern US_POSTAL_CODE = Pattern.compile("(\\d{5})(?:[- ]?\\d{4})?");

    private ShopperDetails() {}

    static void addTo(PaymentRequest payment, Shopper shopper) {
        payment.shopperEmail(given(shopper.email()))
                .telephoneNumber(phone(shopper))
                .shopperName(name(shopper))
                .billingAddress(address(shopper));
        if (given(shopper.ipAddress()) != null) {
            payment.shopperIP(given(shopper.ipAddress()));
        }
    }

    static boolean isWholeAddress(JsonNode address) {
        return ADDRESS_PARTS.stream().allMatch(part -> given(address.path(part).textValue()) != null);
    }

    static List<Objection> objections(Shopper shopper) {
        var objections = new ArrayList<Objection>();
        limit("email", given(shopper.email()), MAX_EMAIL, objections);
        limit("phone", phone(shopper), MAX_PHONE, objections);
        limit("ip_address", given(shopper.ipAddress()), MAX_IP_ADDRESS, objections);
        ShopperName name = name(shopper);
        if (name != null
                && Math.max(name.getFirstName().length(), name.getLastName().length()) > MAX_NAME_PART) {
            objections.add(new Objection(
                    "shopper.name", "must have a first and a last name of at most 80 characters each at Adyen"));
        }
        BillingAddress address = address(shopper);
        if (address == null) {
            return objections;
        }
        if (!address.getCountry().equals("US")) {
            limit("billing_address.postal_code", address.getPostalCode(), MAX_POSTAL_CODE, objections);
        } else if (!US_POSTAL_CODE.matcher(address.getPostalCode()).matches()) {
            objections.add(new Objection("shopper.billing_address.postal_code", "must be a ZIP code of five digits"));
        }
        if (NEED_A_STATE.contains(address.getCountry())
                && !address.getStateOrProvince().matches("[A-Z]{2}")) {
            objections.add(new Objection(
                    "shopper.billing_address.state", "must be a code of two letters at Adyen, such as NY or ON"));
        }
        return objections;
    }

    /** Adyen leaves a number out of 3-D Secure unless it is a plus sign and digits. */
    private static @Nullable String phone(Shopper shopper) {
        String phone = given(shopper.phone());
        return phone == null || !phone.startsWith("+") ? phone : phone.replaceAll("\\(0\\)|[\\s().-]", "");
    }

    private static @Nullable ShopperName name(Shopper shopper) {
        Matcher names = TWO_NAMES.matcher(requireNonNullElse(given(shopper.name()), ""));
        return names.matches() ? new ShopperName().firstName(names.group(1)).lastName(names.group(2)) : null;
    }

    private static @Nullable BillingAddress address(Shopper shopper) {
        Shopper.Address address = shopper.billingAddress();
        if (address == null) {
            return null;
        }
        String line1 = given(address.line1());
        String city = given(address.city());
        String postalCode = given(address.postalCode());
        String country = address.country();
        String state = given(address.state());
        if (line1 == null || city == null || postalCode == null || country == null) {
            return null;
        }
        boolean needsState = NEED_A_STATE.contains(country);
        if (needsState && state == null) {
            return null;
        }
        Matcher zip = US_POSTAL_CODE.matcher(postalCode);
        return street(line1, given(address.line2()))
                .city(city)
                .country(country)
                .postalCode(country.equals("US") && zip.matches() ? zip.group(1) : postalCode)
                .stateOrProvince(
                        state != null && (needsState || state.length() <= MAX_STATE)
                                ? state.toUpperCase(Locale.ROOT)
                                : null);
    }

    /** Adyen wants the house number apart from the street. */
    private static BillingAddress street(String line1, @Nullable String line2) {
        for (Pattern form : NUMBERED_STREETS) {
            Matcher parts = form.matcher(line1);
            if (parts.matches()) {
                return new BillingAddress()
                        .street(parts.group("street"))
                        .houseNumberOrName(parts.group("number") + (line2 == null ? "" : ", " + line2));
            }
        }
        return new BillingAddress().street(line1).houseNumberOrName(requireNonNullElse(line2, NO_NUMBER));
    }

    private static void limit(String member, @Nullable String text, int most, List<Objection> objections) {
        if (text != null && text.length() > most) {
            objections.add(AdyenObjections.tooLong("shopper." + member, most));
        }
    }

    /** A form sends a field that was left empty as empty text. */
    private static @Nullable String given(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }
}
