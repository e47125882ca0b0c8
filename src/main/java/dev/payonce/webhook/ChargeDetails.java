package dev.payonce.webhook;

import dev.payonce.machine.Decline;
import dev.payonce.machine.Input;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.operation.store.StoredJson;
import org.jspecify.annotations.Nullable;

/** What news of a lost charge says beside its status. It is stored, so that the charge can still save or disable its method. */
record ChargeDetails(@Nullable Decline decline, MethodDetails method) {

    /** As JSON; null if there is nothing. */
    static @Nullable String of(Input.News news) {
        ChargeDetails details = news instanceof Input.Seen seen
                ? new ChargeDetails(seen.view().decline(), seen.view().method())
                : new ChargeDetails(
                        null, news instanceof Input.MethodDescribed saved ? saved.method() : MethodDetails.NONE);
        return details.decline == null && details.method.equals(MethodDetails.NONE) ? null : StoredJson.write(details);
    }

    static ProviderStatus addTo(ProviderStatus status, String jsonArray) {
        ProviderStatus whole = status;
        for (ChargeDetails told : StoredJson.read(jsonArray, ChargeDetails[].class)) {
            whole = whole.withMethod(whole.method().plus(told.method))
                    .withDecline(told.decline == null ? whole.decline() : told.decline);
        }
        return whole;
    }
}
