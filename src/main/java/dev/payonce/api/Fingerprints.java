package dev.payonce.api;

import dev.payonce.database.SecretHashes;
import dev.payonce.operation.Erased;
import dev.payonce.operation.FollowUpRequest;
import dev.payonce.operation.Origin;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.operation.PersonalData;
import dev.payonce.operation.store.StoredJson;
import dev.payonce.web.ApiJson;
import java.util.Arrays;
import org.springframework.stereotype.Component;

/** Tells a replay from another request, also when the first has been erased and only a keyed hash of it is left. */
@Component
public final class Fingerprints {

    private final SecretHashes hashes;

    Fingerprints(SecretHashes hashes) {
        this.hashes = hashes;
    }

    /** Of an operation that is not erased yet. */
    public String of(Origin origin) {
        return origin.id().isPayment() ? of(BrowserInfo.withOneLanguage(origin.request())) : of(origin.followUp());
    }

    boolean isReplay(PaymentRequest request, Origin earlier) {
        Erased erased = earlier.erased();
        return erased == null
                ? BrowserInfo.withOneLanguage(earlier.request()).equals(request)
                : of(request).equals(erased.fingerprint());
    }

    boolean isReplay(FollowUpRequest asked, Origin earlier) {
        Erased erased = earlier.erased();
        return erased == null
                ? asked.equals(earlier.followUp())
                : PersonalData.removeFrom(asked).equals(earlier.followUp())
                        && of(asked).equals(erased.fingerprint());
    }

    private String of(PaymentRequest request) {
        return hashes.of(canonical(request));
    }

    private String of(FollowUpRequest asked) {
        return hashes.of(ApiJson.writeSorted(Arrays.asList(asked.reason(), asked.metadata())));
    }

    /** Its hashes are stored, so this text must never change. It leaves out null, and so any member that is added later. */
    static String canonical(PaymentRequest request) {
        return ApiJson.writeSorted(ApiJson.readObject(StoredJson.write(request)));
    }
}
