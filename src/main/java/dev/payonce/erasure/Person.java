package dev.payonce.erasure;

import dev.payonce.database.Text;
import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that was found of a {@link Subject}.
 *
 * @param methods the client of each saved method, by the method's id
 * @param leftAlone payments that are linked to them, but may be somebody else's
 * @param sharedAccounts their shopper ids that others have used too
 */
record Person(
        Subject subject,
        List<Payer> payments,
        Map<UUID, String> methods,
        List<UUID> leftAlone,
        List<Payer.Account> sharedAccounts) {

    private static final Pattern EMAIL =
            Pattern.compile("[^\\s<>()\\[\\]\",;:@]+@[^\\s<>()\\[\\]\",;:@]*[\\p{L}\\p{N}]");

    /** An operator's text without any email address, and without this person's id, name and phone number. */
    String removeFrom(String text) {
        Stream<@Nullable String> named = payments.stream()
                .map(Payer::shopper)
                .filter(Objects::nonNull)
                .flatMap(shopper -> Stream.of(shopper.email(), shopper.id(), shopper.name(), shopper.phone()));
        List<String> longestFirst = Stream.concat(
                        named,
                        Stream.of(
                                subject.foundBy() == Subject.FoundBy.PAYMENT_ID
                                        ? null
                                        : subject.value().strip()))
                .filter(Objects::nonNull)
                .distinct()
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
        String left = EMAIL.matcher(text).replaceAll(Text.ERASED);
        for (String word : longestFirst) {
            left = left.replaceAll(
                    "(?iu)(?<![\\p{L}\\p{N}])" + Pattern.quote(word) + "(?![\\p{L}\\p{N}])", Text.ERASED);
        }
        return left;
    }

    List<String> leftAloneIds() {
        return leftAlone.stream().map(Person::paymentId).toList();
    }

    static String paymentId(UUID id) {
        return new OperationId(Kind.CHARGE, id).toString();
    }
}
