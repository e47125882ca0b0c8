package dev.payonce.ops;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Failure;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.operation.ProviderAttempt;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a payment has left in providers' records: its attempts and its reverts, each oldest first. */
record ProviderRecords(List<PaymentAttempt> providerAttempts, List<PaymentRevert> reverts) {

    record PaymentAttempt(
            String id,
            String provider,
            String reference,
            @Nullable String paymentMethod,
            @Nullable String customer,
            @Nullable String providerId,
            Status status,
            @Nullable String failureCode) {

        static PaymentAttempt of(ProviderAttempt at) {
            Failure failure = at.failure();
            return new PaymentAttempt(
                    at.id(),
                    at.provider(),
                    at.reference(),
                    at.paymentMethod(),
                    at.customer(),
                    at.providerId(),
                    at.status(),
                    failure == null ? null : word(failure.code()));
        }
    }

    record PaymentRevert(
            String id,

            @Schema(description = "`void`, or `reversal` for a refund of a captured charge")
            String type,

            @Schema(description = "`timeout`, `abandoned`, `withdrawn`, `operator`, `provider`, `stray` or `clean_up`")
            String cause,

            @Schema(description = "What the provider knows it by; null if the provider has left the settings") @Nullable
            String reference,

            @Nullable String providerId,

            @Schema(
                    description =
                            "`worked`, `stored_error`, `not_found`, `refused` or `failed_later`; null until the provider has said")
            @Nullable
            String outcome) {}

    static ProviderRecords of(Operation payment, Providers providers) {
        Optional<Provider> provider = providers.find(payment.state().provider());
        List<PaymentRevert> reverts = payment.state().reverts().rounds().stream()
                .sorted(Comparator.comparing(Revert::round))
                .map(round -> new PaymentRevert(
                        payment.id() + "_r" + round.round(),
                        round.type() == CallType.VOID ? "void" : "reversal",
                        word(round.cause()),
                        provider.map(at -> at.revertReference(payment.reference(), round))
                                .orElse(null),
                        round.providerId(),
                        round.fate() == null ? null : word(round.fate())))
                .toList();
        return new ProviderRecords(
                payment.attempts().stream().map(PaymentAttempt::of).toList(), reverts);
    }

    private static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
