package dev.payonce.erasure;

import dev.payonce.access.Client;
import dev.payonce.access.Clients;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What an erasure would take, as things stand. */
public record ErasurePreview(
        int payments,

        @Schema(description = "Those among them that are erased only once they are final")
        long openPayments,

        @Schema(description = "Saved methods, which are also deleted")
        int paymentMethods,

        @Schema(
                description =
                        "How many different addresses the payments have. More than one may mean more than one person")
        long emails,

        List<String> clients,
        @Schema(description = Erasure.LEFT_ALONE) List<String> leftAlone) {

    static ErasurePreview of(Person person, Clients clients) {
        List<Payer> payments = person.payments();
        return new ErasurePreview(
                payments.size(),
                payments.stream().filter(Payer::isOpen).count(),
                person.methods().size(),
                payments.stream()
                        .map(Payer::email)
                        .filter(Objects::nonNull)
                        .distinct()
                        .count(),
                Stream.concat(payments.stream().map(Payer::client), person.methods().values().stream())
                        .distinct()
                        .map(name -> clients.find(name).map(Client::label).orElse(name))
                        .sorted()
                        .toList(),
                person.leftAloneIds());
    }

    public boolean findsNothing() {
        return payments == 0 && paymentMethods == 0;
    }
}
