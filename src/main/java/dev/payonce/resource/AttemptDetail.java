package dev.payonce.resource;

import dev.payonce.machine.Attempt;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Status;
import dev.payonce.resource.Resource.FailureDetail;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A payment's try at one provider, as its client sees it. */
public record AttemptDetail(
        String provider, Status status, @Nullable FailureDetail failure) {

    static List<AttemptDetail> allOf(OperationState payment) {
        var all = new ArrayList<AttemptDetail>(payment.earlierAttempts().size() + 1);
        for (Attempt earlier : payment.earlierAttempts()) {
            String provider = payment.terms().route().get(earlier.hop());
            all.add(new AttemptDetail(provider, Status.FAILED, FailureDetail.of(earlier.failure())));
        }
        all.add(new AttemptDetail(payment.provider(), payment.status(), FailureDetail.of(payment.failure())));
        return all;
    }
}
