package dev.payonce.openapi;

import dev.payonce.dispute.Dispute;
import dev.payonce.machine.EventKind;
import dev.payonce.machine.Kind;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.media.ComposedSchema;
import io.swagger.v3.oas.models.media.DateTimeSchema;
import io.swagger.v3.oas.models.media.Discriminator;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/**
 * Describes {@code Event} as one schema for each type, such as {@code RefundSucceededEvent}. Any other type matches
 * {@code OtherEvent}, so a client that was generated today can still read the feed after an upgrade.
 */
final class EventSchemas {

    private static final String OTHER = "OtherEvent";

    private EventSchemas() {}

    static void addTo(Components components) {
        var discriminator = new Discriminator().propertyName("type");
        var event = new ComposedSchema();
        event.discriminator(discriminator)
                .description(
                        "Also the body of a webhook, which is signed as Standard Webhooks and sent at least once.");
        var subjects = new LinkedHashMap<String, String>();
        for (Kind kind : Kind.values()) {
            boolean isPayment = kind == Kind.CHARGE;
            for (EventKind change : EventKind.values()) {
                if (!isPayment && change == EventKind.ACTION_REQUIRED) {
                    continue;
                }
                String type = ((isPayment ? "payment" : kind.name()) + "." + change).toLowerCase(Locale.ROOT);
                subjects.put(type, isPayment ? "Payment" : "FollowUp");
            }
        }
        subjects.put(Dispute.OPENED, "Dispute");
        subjects.put(Dispute.UPDATED, "Dispute");
        subjects.forEach((type, subject) -> {
            String name = nameOf(type);
            components.addSchemas(name, envelope(enumOf(List.of(type)), reference(subject)));
            event.addOneOfItem(reference(name));
            discriminator.mapping(type, Components.COMPONENTS_SCHEMAS_REF + name);
        });
        var known = List.copyOf(subjects.keySet());
        components.addSchemas(
                OTHER,
                envelope(new StringSchema().not(enumOf(known)), new ObjectSchema().additionalProperties(true))
                        .description("An event of a type that is newer than this description."));
        components.addSchemas("Event", event.addOneOfItem(reference(OTHER)));
    }

    private static Schema<?> envelope(Schema<?> type, Schema<?> data) {
        var envelope = new ObjectSchema();
        envelope.addProperty("id", new StringSchema())
                .addProperty("type", type)
                .addProperty("timestamp", new DateTimeSchema())
                .addProperty("data", data);
        envelope.setRequired(List.of("id", "type", "timestamp", "data"));
        return envelope;
    }

    private static String nameOf(String type) {
        return Stream.of(type.split("[._]")).map(StringUtils::capitalize).collect(Collectors.joining("", "", "Event"));
    }

    private static Schema<?> enumOf(List<String> values) {
        return new StringSchema()._enum(values);
    }

    private static Schema<?> reference(String name) {
        return new Schema<>().$ref(name);
    }
}
