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
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.WebhookException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What one verified event says. Its object is believed only if it is of the API release that the SDK models. Of any
 * other, only the ids are used, to look our operation up in the version that we know.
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
            case "charge.dispute.created",
                    "charge.dispute.updated",
                    "charge.dispute.closed",
                    "charge.dispute.funds_withdrawn",
                    "charge.dispute.funds_reinstated" -> EventFacts::dispute;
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
        } else if (type.equals("payment_intent.canceled") && isHold() && !isOfRevert(key)) {
            // First, so that the cancellation is counted before the charge hears that it is reverted.
            facts.add(0, cancellation(key, new OutsideFacts(this, charge).cancellation(facts.get(0))));
        } else if (type.equals("payment_intent.succeeded") && isHold()) {
            facts.add(capture(key, charge));
        }
        return facts;
    }

    private boolean isHold() {
        return "manual".equals(text("capture_method"));
    }

    /** The key of each round begins with the charge's reference. */
    private boolean isOfRevert(@Nullable String key) {
        String reference = metadata(MetadataKey.OPERATION);
        return key != null && reference != null && key.startsWith(reference + "-");
    }

    private Fact cancellation(@Nullable String key, Fact outside) {
        return key == null
                ? outside
                : new Fact(eventId, followUp(key), seen(PaymentIntent.class, StripeStatuses::cancellation), outside);
    }

    private Fact capture(@Nullable String key, Fact.Subject charge) {
        String tag = metadata(MetadataKey.CAPTURE);
        String reference = requireNonNullElse(tag, requireNonNullElse(key, ""));
        Input.News captured = seen(PaymentIntent.class, intent -> StripeStatuses.capture(intent, reference, true));
        long received = object.path("amount_received").asLong(0);
        return new Fact(
                eventId,
                followUp(reference),
                captured,
                new OutsideFacts(this, charge).captures(received, received, false));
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
        String intent = intentId();
        if (intent == null) {
            return List.of();
        }
        if (metadata(MetadataKey.REVERSAL) != null) {
            return List.of(new Fact(
                    eventId,
                    chargeOf(intent),
                    news(Refund.class, EventFacts::reversal),
                    failedReversalOfLostIntent(intent)));
        }
        if ("expired_uncaptured_charge".equals(text("reason"))) {
            return List.of(); // how older API versions show a hold that has lapsed
        }
        Fact outside = new OutsideFacts(this, chargeOf(intent)).refund();
        String reference = metadata(MetadataKey.OPERATION);
        return List.of(
                reference == null
                        ? outside
                        : new Fact(eventId, followUp(reference), seen(Refund.class, StripeStatuses::refund), outside));
    }

    /** A gap may have lost the intent's id, and no event of the intent tells that its money is back with us. */
    private @Nullable Fact failedReversalOfLostIntent(String intent) {
        return "failed".equals(text("status")) || "canceled".equals(text("status"))
                ? notice(
                        type,
                        new Fact.ByReference(requireNonNull(metadata(MetadataKey.REVERSAL)), true),
                        "Stripe reports that the refund " + objectId()
                                + " has failed, so the customer is still charged by " + intent + ".")
                : null;
    }

    private static Input.News reversal(Refund refund) {
        ProviderStatus reported = StripeStatuses.reversal(refund);
        return reported == null
                ? new Input.RevertFailed(
                        CallType.REVERSE, Revert.Fate.FAILED_LATER, new RevertName(null, refund.getId()))
                : new Input.Seen(reported);
    }

    private List<Fact> dispute() {
        String intent = intentId();
        return intent == null ? List.of() : List.of(DisputeFacts.read(this, chargeOf(intent)));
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

    /** An amount in Stripe's units and the object's currency; null if it cannot be read. */
    @Nullable
    Money money(long amount) {
        return StripeAmounts.fromStripe(amount, text("currency")).orElse(null);
    }

    /** In Unix seconds. */
    long createdAt() {
        return event.path("created").asLong(0);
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
