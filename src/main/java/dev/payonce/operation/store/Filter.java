package dev.payonce.operation.store;

import dev.payonce.money.Money;
import dev.payonce.web.Problem;
import dev.payonce.web.Texts;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Currency;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A condition on a payment: that it has one of these terms, which {@code payment_terms} in the database works out. The
 * methods that take text read a query parameter. An absent one gives {@link #NONE}, and a wrong one a 400.
 */
public record Filter(List<Term> anyOf) {

    /** Every payment passes. */
    public static final Filter NONE = new Filter(List.of());

    private static final List<Integer> DECIMALS = List.of(0, 2, 3, 4);
    private static final int LONGEST_ORDER_ID = 255;

    /** Mail programs copy an address with its owner's name, or as a link. */
    private static final Pattern EMAIL = Pattern.compile("(?:[^<>]*<|(?i:mailto:))?([^@]+@[^@\\s<>]+)>?");

    /** All that a payment takes as an address, brackets and all. */
    private static final Pattern STORED_EMAIL = Pattern.compile("[^@\\s]+@[^@\\s]+");

    private static final Pattern LAST4 = Pattern.compile("[*xX•·….\\h-]*(\\d{4})");

    record Term(String field, String value) {}

    /** The shopper's, in any letter case. */
    public static Filter email(@Nullable String text) {
        String typed = Texts.parameter("email", text);
        if (typed == null) {
            return NONE;
        }
        var spellings = new LinkedHashSet<String>();
        Optional.ofNullable(addressIn(typed)).ifPresent(spellings::add);
        if (STORED_EMAIL.matcher(typed).matches()) {
            spellings.add(typed);
        }
        if (spellings.isEmpty()) {
            throw Problem.invalid("email", "must be one whole address, such as kim@example.com");
        }
        return of("email", List.copyOf(spellings));
    }

    public static Filter shopper(@Nullable String id) {
        return of("shopper", Texts.exactParameter("shopper_id", id));
    }

    /** A provider's token for the customer. */
    public static Filter customer(String token) {
        return of("customer", token);
    }

    /** A whole value under any name, in any letter case. */
    public static Filter metadata(@Nullable String value) {
        return of("metadata", Texts.parameter("metadata", value));
    }

    public static Filter last4(@Nullable String text) {
        String typed = Texts.parameter("last4", text);
        if (typed == null) {
            return NONE;
        }
        Matcher digits = LAST4.matcher(typed);
        if (!digits.matches()) {
            throw Problem.invalid("last4", "must be the last four digits of the card, and no more");
        }
        return of("last4", digits.group(1));
    }

    public static Filter currency(@Nullable String text) {
        String code = Texts.parameter("currency", text);
        return code == null
                ? NONE
                : currencies(List.of(Money.currencyOf(code)
                        .orElseThrow(() -> Problem.invalid("currency", "must be an ISO 4217 code, such as EUR"))));
    }

    public static Filter currencies(Collection<Currency> currencies) {
        return of("currency", currencies.stream().map(Currency::getCurrencyCode).toList());
    }

    /** In minor units, as everywhere in the API. */
    public static Filter amount(@Nullable String text) {
        String minor = Texts.parameter("amount", text);
        if (minor == null) {
            return NONE;
        }
        if (!minor.matches("\\d{1,18}")) {
            throw Problem.invalid("amount", "must be a whole number of minor units: 1999 for 19.99 EUR");
        }
        return of(
                "amount",
                DECIMALS.stream()
                        .map(decimals -> Long.parseLong(minor) + "/" + decimals)
                        .toList());
    }

    /** 20 is 20.00 EUR, 20 JPY or 20.000 KWD. */
    public static Filter majorAmount(BigDecimal major) {
        return of(
                "amount",
                DECIMALS.stream()
                        .map(decimals -> major.movePointRight(decimals)
                                        .stripTrailingZeros()
                                        .toPlainString() + "/" + decimals)
                        .toList());
    }

    /** What the search box takes beside ids: a customer token, the start of an order id, or an email. */
    static Filter clue(String text) {
        var terms = new ArrayList<>(List.of(new Term("customer", text)));
        String start = text.replaceFirst("^[# ]+", "");
        if (!start.isEmpty() && start.codePointCount(0, start.length()) <= LONGEST_ORDER_ID) {
            terms.add(new Term("order", text));
        }
        String address = addressIn(text);
        if (address != null) {
            // A payment with no shopper often has the address in its metadata.
            terms.addAll(List.of(new Term("email", address), new Term("metadata", address)));
        }
        return new Filter(terms);
    }

    static Filter of(String field, @Nullable String value) {
        return value == null ? NONE : of(field, List.of(value));
    }

    static Filter of(String field, List<String> values) {
        return new Filter(values.stream().map(value -> new Term(field, value)).toList());
    }

    /** No address holds a space, so one was a plus sign that was not escaped. */
    private static @Nullable String addressIn(String text) {
        Matcher email = EMAIL.matcher(text);
        return email.matches() ? email.group(1).replace(' ', '+') : null;
    }

    /** Without its values, which may be personal. */
    @Override
    public String toString() {
        return "Filter";
    }
}
