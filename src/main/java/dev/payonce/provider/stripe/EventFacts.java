package dev.payonce.provider.stripe;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.stripe.Stripe;
import com.stripe.model.Charge;
import com.stripe.model.PaymentIntent;
import com.stripe.model.Refund;
import com.stripe.model.SetupIntent;
import com.stripe.net.ApiResource;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.Revert;
import dev.payonce.machine.RevertName;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.WebhookException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What one verified event says. Its object is believed only if it is of the API release that the SDK models. Of any
 * other, only the ids are used, to look the operation up in the version that we know.
 */
final class EventFacts {

    private static final String RELEASE = Stripe.API_VERSION.substring(Stripe.API_VERSION.indexOf('.'));

    private final JsonNode event;
    private final JsonNode object;
    private final String eventId;
    private final String type;
    private final boolean isOurRelease;

    EventFacts(JsonNode event) {
        this.event = event;
        this.object = event.path("data").path("object");
        this.eventId = event.path("id").stringValue();
        this.type = event.path("type").stringValue("");
        this.isOurRelease = event.path("api_version").stringValue("").endsWith(RELEASE);
    }

    static boolean isOfUse(JsonNode event) {
        return reader(event.path("type").stringValue("")) != null;
    }

    /** For an event that {@link #isOfUse}. */
    List<Fact> read() {
        return requireNonNull(reader(type)).apply(this);
    }

    private static @Nullable Function<EventFacts, List<Fact>> reader(String type) {
        return switch (type) {
            case "payment_intent.succeeded",
                    "payment_intent.canceled",
                    "payment_intent.payment_failed",
                    "payment_intent.processing",
                    "payment_intent.requires_action",
                    "payment_intent.amount_capturable_updated" -> EventFacts::intent;
            case "setup_intent.succeeded",
                    "setup_intent.canceled",
                    "setup_intent.setup_failed",
                    "setup_intent.requires_action" -> EventFacts::setup;
            case "charge.succeeded" -> EventFacts::card;
            case "refund.created", "refund.updated", "refund.failed", "charge.refund.updated" -> EventFacts::refund;
            case "charge.dispute.created", "charge.dispute.closed" -> EventFacts::dispute;
            default -> null;
        };
    }

    private List<Fact> intent() {
        // The intent's id is committed before it is confirmed, so no event that matters can come before it.
        Fact.Subject charge = chargeOf(objectId());
        var facts = new ArrayList<Fact>();
        facts.add(new Fact(eventId, charge, seen(PaymentIntent.class, StripeStatuses::charge), unknownIntent()));
        // A capture's or cancellation's key is its reference.
        String key = event.path("request").path("idempotency_key").stringValue(null);
        var parts = new PartCaptureFacts(this, charge);
        if (parts.apply() && !type.equals("payment_intent.canceled")) {
            facts.addAll(parts.read(key));
        } else if (type.equals("payment_intent.canceled") && key != null) {
            // First, so that a cancellation that a restore lost is counted before the charge hears that it is reverted.
            Input.News cancelled = seen(PaymentIntent.class, StripeStatuses::cancellation);
            var byId = new Fact(eventId, new Fact.ByProviderId(objectId(), Kind.CANCELLATION), cancelled, facts.get(0));
            facts.add(0, new Fact(eventId, followUp(key), cancelled, byId));
        } else if (type.equals("payment_intent.succeeded") && "manual".equals(text("capture_method"))) {
            String capture = requireNonNullElse(metadata(MetadataKey.CAPTURE), requireNonNullElse(key, ""));
            var outside =
                    notice("capture", charge, "It was captured outside Payonce" + amountText("amount_received") + ".");
            Input.News captured = seen(PaymentIntent.class, intent -> StripeStatuses.capture(intent, capture));
            // One of ours that its reference does not find was lost in a restore, and must count as a capture.
            Fact otherwise = metadata(MetadataKey.CAPTURE) == null
                    ? outside
                    : new Fact(eventId, new Fact.ByProviderId(objectId(), Kind.CAPTURE), captured, outside);
            facts.add(new Fact(eventId, followUp(capture), captured, otherwise));
        }
        return facts;
    }

    private List<Fact> setup() {
        return List.of(new Fact(
                eventId, chargeOf(objectId()), seen(SetupIntent.class, StripeStatuses::setup), unknownIntent()));
    }

    /** An intent's own events show no card. */
    private List<Fact> card() {
        String intent = intentId();
        return intent == null
                ? List.of()
                : List.of(new Fact(
                        eventId,
                        chargeOf(intent),
                        news(Charge.class, charge -> new Input.MethodDescribed(StripeMethods.of(charge)))));
    }

    /** For an intent that has our tag but no row. It may be a second one under that tag, so it must settle nothing. */
    private @Nullable Fact unknownIntent() {
        String reference = metadata(MetadataKey.OPERATION);
        return reference == null
                ? null
                : notice(
                        type,
                        new Fact.ByReference(reference, true),
                        "Stripe reports " + type + " for " + objectId()
                                + ", another intent with this payment's reference.");
    }

    private List<Fact> refund() {
        String id = objectId();
        String intent = intentId();
        if (intent == null) {
            return List.of();
        }
        if (metadata(MetadataKey.REVERSAL) != null) {
            return List.of(new Fact(eventId, chargeOf(intent), news(Refund.class, EventFacts::reversal)));
        }
        // Several events tell of one refund. An operator hears of it once, and once more if it fails.
        Fact outside = "failed".equals(text("status")) || "canceled".equals(text("status"))
                ? notice("failed", chargeOf(intent), "Refund " + id + ", made outside Payonce, did not go through.")
                : notice(
                        "made", chargeOf(intent), "Refund " + id + amountText("amount") + " was made outside Payonce.");
        Input.News news = seen(Refund.class, StripeStatuses::refund);
        var byId = new Fact(eventId, new Fact.ByProviderId(id, Kind.REFUND), news, outside);
        String reference = metadata(MetadataKey.OPERATION);
        return List.of(reference == null ? byId : new Fact(eventId, followUp(reference), news, byId));
    }

    private static Input.News reversal(Refund refund) {
        ProviderStatus reported = StripeStatuses.reversal(refund);
        return reported == null
                ? new Input.RevertFailed(
                        CallType.REVERSE, Revert.Fate.FAILED_LATER, new RevertName(null, refund.getId()))
                : new Input.Seen(reported);
    }

    private List<Fact> dispute() {
        String dispute = "Dispute " + objectId() + amountText("amount");
        String intent = intentId();
        if (intent == null) {
            return List.of();
        }
        String text = type.endsWith("created")
                ? dispute + " was opened, for the reason " + text("reason") + "."
                : dispute + " was closed as " + text("status") + ".";
        return List.of(notice(type, chargeOf(intent), text));
    }

    <T> Input.News seen(Class<T> model, Function<T, ProviderStatus> reported) {
        return news(model, reported.andThen(Input.Seen::new));
    }

    private <T> Input.News news(Class<T> model, Function<T, Input.News> reading) {
        try {
            return isOurRelease
                    ? reading.apply(ApiResource.GSON.fromJson(object.toString(), model))
                    : new Input.Changed();
        } catch (RuntimeException unreadable) {
            return new Input.Changed();
        }
    }

    Fact notice(String what, Fact.Subject charge, String text) {
        return new Fact(objectId() + " " + what, charge, new Input.Notice(text));
    }

    /** An amount for a sentence, as in {@code " (5.00 EUR)"}; nothing if it could be misread. */
    private String amountText(String member) {
        JsonNode amount = object.path(member);
        if (!isOurRelease || !amount.canConvertToLong()) {
            return "";
        }
        return StripeAmounts.fromStripe(amount.longValue(), text("currency"))
                .map(money -> " (" + money + ")")
                .orElse("");
    }

    String id() {
        return eventId;
    }

    JsonNode member(String name) {
        return object.path(name);
    }

    String objectId() {
        String id = text("id");
        if (id == null) {
            throw WebhookException.unreadable("The event's object has no id.");
        }
        return id;
    }

    /** Null for a charge made without an intent, which is none of ours. */
    private @Nullable String intentId() {
        JsonNode intent = object.path("payment_intent");
        if (!intent.isString() && !intent.isNull()) {
            throw WebhookException.unreadable("The event's object names no payment_intent. Give the endpoint the API"
                    + " version " + Stripe.API_VERSION + ".");
        }
        return intent.stringValue(null);
    }

    @Nullable
    String text(String member) {
        return object.path(member).stringValue(null);
    }

    @Nullable
    String metadata(MetadataKey key) {
        return object.path("metadata").path(key.key).stringValue(null);
    }

    private static Fact.Subject chargeOf(String intent) {
        return new Fact.ByProviderId(intent, Kind.CHARGE);
    }

    static Fact.Subject followUp(String reference) {
        return new Fact.ByReference(reference, false);
    }
}
