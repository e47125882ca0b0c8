package dev.payonce.provider.spi;

import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.Policy;
import dev.payonce.machine.Revert;
import dev.payonce.machine.SavedToken;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/**
 * Translates between the engine and one provider's protocol. It builds requests and reads responses, but sends nothing:
 * the engine makes exactly one HTTP request per call, under its own deadline and guards. Many threads use one
 * adapter at once.
 */
public interface Adapter {

    Capabilities capabilities();

    default Set<Feature> features() {
        return Set.of();
    }

    /**
     * The parameters that the adapter sets itself, so that no {@link Checkout#options} may. Dots lead into objects, as in
     * {@code metadata.order_id}.
     */
    default Set<String> reservedOptions() {
        return Set.of();
    }

    /** With {@code oauth} set, Payonce adds the client id to the account's credential. */
    ProviderAccount account();

    /** What a timeout leads to when {@code on-timeout} is not set. */
    default Policy.OnTimeout defaultOnTimeout(boolean manualCapture) {
        return Policy.OnTimeout.RETRY_THEN_REVERT;
    }

    /** What this provider could never accept in an instruction, checked before it is stored. */
    default List<Objection> objections(Instruction instruction) {
        return List.of();
    }

    /** The request for a call. A repeat must get the same key and body. */
    Request request(CallType type, Instruction instruction);

    /** What the provider's records know this round of reverts by, for operators and reports. */
    default String revertReference(String chargeReference, Revert revert) {
        return chargeReference;
    }

    /** What a response means. Anything thrown here counts as {@link Outcome.Ambiguous}. */
    Outcome read(CallType type, Instruction instruction, Exchange.Response response);

    /**
     * A request that changes nothing, and shows whether the provider answers; null if it has none. Any response but a 429
     * or 5xx counts. By default it looks up a charge that cannot exist, if a lookup needs no id from the provider.
     */
    default @Nullable Request probe() {
        return capabilities().lookup() && !capabilities().prepare()
                ? request(CallType.LOOKUP, NoSuchCharge.INSTRUCTION)
                : null;
    }

    /** The request that makes the provider forget a token that it saved for us; null if it has none. It may be repeated. */
    default @Nullable Request detach(SavedToken token) {
        return null;
    }

    /** Whether this answer to {@link #detach} means that the token is gone. Otherwise it is sent again later. */
    default boolean isDetached(Exchange.Response response) {
        return response.isSuccess() || response.status() == 404;
    }

    /**
     * Verifies a webhook and returns what it says, which may be nothing.
     *
     * @throws WebhookException if it is forged, or must be sent again because it cannot be read
     */
    List<Fact> webhook(HttpHeaders headers, String body);

    /** A verified webhook's body without its secrets, to be stored and shown to operators. */
    default String redact(String body) {
        return body;
    }

    /** The reports that operators can upload for this provider. A file is read by the first that recognizes it. */
    default List<ReportFormat> reportFormats() {
        return List.of();
    }

    /** False if a report can have a row for the movement with this id while that is still pending, and may yet fail. */
    default boolean isReportedOnlyOnceDone(@Nullable String providerId) {
        return true;
    }

    /** Null unless the settings say that Payonce is to fetch the provider's movements from its API. */
    default @Nullable ReportListing reportListing() {
        return null;
    }

    /** Null unless the settings say that Payonce is to download the reports that webhooks announce. */
    default @Nullable ReportDownloads reportDownloads() {
        return null;
    }

    /** A request member, by its name in the client API, and what is wrong with it. */
    record Objection(String field, String message) {}
}
