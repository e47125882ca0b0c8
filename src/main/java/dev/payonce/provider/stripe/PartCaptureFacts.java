package dev.payonce.provider.stripe;

import com.stripe.model.PaymentIntent;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.provider.spi.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What an event says of a hold that is captured in parts. Each event shows every capture so far. */
final class PartCaptureFacts {

    private final EventFacts event;
    private final Fact.Subject charge;
    private final List<PartCaptures.Tag> tags;
    private final @Nullable String release;
    private final long received;

    PartCaptureFacts(EventFacts event, Fact.Subject charge) {
        var metadata = new TreeMap<String, String>();
        event.member("metadata")
                .properties()
                .forEach(member ->
                        metadata.put(member.getKey(), member.getValue().stringValue("")));
        this.event = event;
        this.charge = charge;
        this.tags = PartCaptures.tags(metadata);
        this.release = MetadataKey.RELEASE.in(metadata);
        this.received = event.member("amount_received").asLong(0);
    }

    boolean apply() {
        String asked = event.member("payment_method_options")
                .at("/card/request_multicapture")
                .stringValue("");
        return !tags.isEmpty()
                || release != null
                || asked.equals("if_available")
                || ("requires_capture".equals(event.text("status")) && received > 0);
    }

    /** {@code key} is the idempotency key of the request behind the event. */
    List<Fact> read(@Nullable String key) {
        var facts = new ArrayList<Fact>();
        for (PartCaptures.Tag tag : tags) {
            facts.add(executed(
                    Kind.CAPTURE,
                    tag.reference(),
                    intent -> PartCaptures.capture(intent, tag.reference(), tag.amount())));
        }
        String releasedBy = release;
        if (releasedBy != null && isClosed()) {
            facts.add(executed(Kind.CANCELLATION, releasedBy, intent -> PartCaptures.release(intent, releasedBy, 0)));
        }
        // If the request was ours although it left no tag, a lookup tells what it did.
        boolean mayBeOurs = key != null
                && !key.equals(release)
                && tags.stream().noneMatch(tag -> tag.reference().equals(key));
        for (Fact outside : outside()) {
            facts.add(
                    key != null && mayBeOurs
                            ? new Fact(event.id(), EventFacts.followUp(key), new Input.Changed(), outside)
                            : outside);
        }
        return facts;
    }

    /** It has one id, whichever event brings it. */
    private Fact executed(Kind kind, String reference, Function<PaymentIntent, ProviderStatus> reported) {
        String id = event.objectId() + " " + reference;
        Input.News news = event.seen(PaymentIntent.class, reported);
        Fact unknown = event.notice(
                reference, charge, "It was captured or released under " + reference + ", which Payonce does not know.");
        // The second meaning only gives the kind of one that a restore lost. The intent's id would find another
        // capture.
        return new Fact(
                id,
                EventFacts.followUp(reference),
                news,
                new Fact(id, new Fact.ByProviderId(reference, kind), news, unknown));
    }

    /** Events come in any order, so no capture counts as the last. A cancellation of the rest closes the hold. */
    private List<Fact> outside() {
        var made = new OutsideFacts(event, charge);
        var facts = new ArrayList<Fact>();
        long untagged = PartCaptures.untagged(received, tags);
        if (untagged > 0) {
            facts.add(made.captures(untagged, received, true));
        }
        boolean closedByUs = release != null || tags.stream().anyMatch(PartCaptures.Tag::last);
        if (isClosed() && !closedByUs && received < event.member("amount").asLong(0)) {
            facts.add(made.cancellation(null));
        }
        return facts;
    }

    private boolean isClosed() {
        return "succeeded".equals(event.text("status"));
    }
}
