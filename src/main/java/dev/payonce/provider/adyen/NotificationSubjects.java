package dev.payonce.provider.adyen;

import dev.payonce.machine.Input.News;
import dev.payonce.machine.Kind;
import dev.payonce.provider.spi.Fact;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which an item of a webhook names an operation, and the order in which they are tried.
 *
 * @param id of the item's fact
 * @param original the item's {@code originalReference}, which may be empty
 */
record NotificationSubjects(String id, String psp, String original, String reference) {

    Fact byReference(News news) {
        return new Fact(id, chargeByReference(), news);
    }

    Fact onCharge(News news) {
        return onCharge(charge -> charge, news);
    }

    /** What is done in the dashboard can carry any reference, so Adyen's id comes first. */
    Fact onCharge(UnaryOperator<Fact.Subject> subject, News news) {
        return new Fact(id, subject.apply(chargeById()), news, new Fact(id, subject.apply(chargeByReference()), news));
    }

    Fact onLiveCapture(News news, Fact otherwise) {
        return new Fact(id, new Fact.LatestOn(chargeById(), Kind.CAPTURE, true), news, otherwise);
    }

    /** The reference finds an operation whose receipt is still on its way; the id, one under the payment's reference. */
    Fact onOwn(Kind kind, News news, @Nullable Fact otherwise) {
        var byId = new Fact(id, new Fact.ByProviderId(psp, kind), news, otherwise);
        return new Fact(id, new Fact.ByReference(reference, false, kind), news, byId);
    }

    private Fact.Subject chargeByReference() {
        return new Fact.ByReference(
                RevertReference.parse(reference).map(RevertReference::charge).orElse(reference), true);
    }

    Fact.Subject chargeById() {
        return new Fact.ByProviderId(original.isEmpty() ? psp : original, Kind.CHARGE);
    }
}
