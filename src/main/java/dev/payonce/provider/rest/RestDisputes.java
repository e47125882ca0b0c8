package dev.payonce.provider.rest;

import static dev.payonce.provider.rest.RestObjects.text;

import dev.payonce.machine.Input;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.DisputeReport;
import dev.payonce.provider.spi.DisputeStatus;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.WebhookException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads the protocol's disputes. */
final class RestDisputes {

    private RestDisputes() {}

    static Fact read(String webhookId, JsonNode data) {
        String id = text(data, "id");
        String charge = text(data, "charge");
        if (id == null || id.isBlank() || charge == null) {
            throw WebhookException.unreadable("A dispute needs an id and a charge.");
        }
        JsonNode version = data.path("version");
        if (!version.isIntegralNumber() || !version.canConvertToLong() || version.longValue() < 0) {
            throw WebhookException.unreadable("A dispute's version must be a whole number, 0 or more.");
        }
        Money amount = RestObjects.money(data);
        if (amount == null || !DisputeReport.isAmount(amount)) {
            throw WebhookException.unreadable("A dispute needs a currency, and an amount above 0 in minor units.");
        }
        String status = text(data, "status");
        var report = DisputeReport.of(id, status(status), amount, version.longValue())
                .withReason(text(data, "reason"))
                .withRespondBy(deadline(text(data, "respond_by")));
        return new Fact(
                webhookId,
                new Fact.Disputed(new Fact.ByReference(charge, true), report),
                new Input.Notice("The provider reports the dispute " + id + " (" + amount + ") as " + status + "."));
    }

    private static DisputeStatus status(@Nullable String word) {
        return Stream.of(DisputeStatus.values())
                .filter(status -> status.name().toLowerCase(Locale.ROOT).equals(word))
                .findAny()
                .orElseThrow(
                        () -> WebhookException.unreadable("A dispute's status must be inquiry, open, won or lost."));
    }

    /** A bare date counts from its start, which is never too late. */
    private static @Nullable Instant deadline(@Nullable String text) {
        if (text == null || text.isEmpty()) {
            return null;
        }
        try {
            return text.contains(":")
                    ? OffsetDateTime.parse(text).toInstant()
                    : LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
        } catch (DateTimeParseException e) {
            throw WebhookException.unreadable(
                    "A dispute's respond_by must be an RFC 3339 time with an offset, or a date.");
        }
    }
}
