package dev.payonce.provider.stripe;

import com.stripe.model.Charge;
import com.stripe.model.PaymentIntent;
import com.stripe.model.Refund;
import com.stripe.model.RefundCollection;
import com.stripe.model.SetupIntent;
import com.stripe.net.ApiResource;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.provider.spi.Instruction;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads Stripe's 200 answers. */
final class StripeResponses {

    private static final Outcome CUT_OFF = new Outcome.Ambiguous(
            "the list of refunds is incomplete, so it cannot show that ours is absent", null, false);

    private StripeResponses() {}

    static Outcome read(CallType type, Instruction instruction, String body) {
        if (type == CallType.REVERSE) {
            return reversal(instruction, ApiResource.GSON.fromJson(body, Refund.class));
        }
        if (instruction.kind() == Kind.REFUND) {
            return type == CallType.LOOKUP && instruction.providerId() == null
                    ? amongRefunds(instruction, ApiResource.GSON.fromJson(body, RefundCollection.class))
                    : refund(instruction, ApiResource.GSON.fromJson(body, Refund.class));
        }
        if (type == CallType.PREPARE) {
            return prepared(instruction, JsonMapper.shared().readTree(body));
        }
        if (IntentParams.isSetup(instruction.charge())) {
            return new Outcome.Answered(
                    StripeStatuses.of(instruction, ApiResource.GSON.fromJson(body, SetupIntent.class)));
        }
        PaymentIntent intent = ApiResource.GSON.fromJson(body, PaymentIntent.class);
        ProviderStatus reported = StripeStatuses.of(instruction, intent, type == CallType.SUBMIT);
        return type == CallType.LOOKUP && reported.captured()
                ? unlessReversed(instruction, intent, reported)
                : new Outcome.Answered(reported);
    }

    /** The answer is a Customer or an intent of either kind. */
    private static Outcome prepared(Instruction instruction, JsonNode created) {
        String id = created.path("id").stringValue(null);
        String tag = created.path("metadata").path(MetadataKey.OPERATION.key).stringValue(null);
        UnreadableObjectException.throwUnless(
                id != null && instruction.reference().equals(tag));
        return new Outcome.Answered(
                CustomerParams.isNeeded(instruction.charge())
                        ? ProviderStatus.of(ProviderStatus.State.NOT_STARTED)
                                .withMethod(new MethodDetails(null, null, id, null))
                        : ProviderStatus.of(ProviderStatus.State.NOT_STARTED, null, id));
    }

    private static Outcome refund(Instruction instruction, Refund refund) {
        UnreadableObjectException.throwUnless(
                isThe(instruction, refund) || Objects.equals(refund.getId(), instruction.providerId()));
        return new Outcome.Answered(StripeStatuses.refund(refund));
    }

    /** For a refund whose id never reached us. */
    private static Outcome amongRefunds(Instruction instruction, RefundCollection refunds) {
        for (Refund refund : refunds.getData()) {
            if (isThe(instruction, refund)) {
                return new Outcome.Answered(StripeStatuses.refund(refund));
            }
        }
        return isWhole(refunds) ? new Outcome.Answered(ProviderStatus.of(ProviderStatus.State.NOT_FOUND)) : CUT_OFF;
    }

    private static Outcome reversal(Instruction instruction, Refund refund) {
        UnreadableObjectException.throwUnless(reverses(instruction, refund));
        ProviderStatus reported = StripeStatuses.reversal(refund);
        return reported == null
                ? new Outcome.Irreversible(StripeStatuses.refund(refund).code())
                : new Outcome.Answered(reported);
    }

    /** A refunded intent stays {@code succeeded}. A wanted charge is undone only by our own reversal; other refunds follow it. */
    private static Outcome unlessReversed(Instruction instruction, PaymentIntent intent, ProviderStatus standing) {
        Charge charge = intent.getLatestChargeObject();
        RefundCollection refunds = charge == null ? null : charge.getRefunds();
        List<Refund> shown = refunds == null ? List.of() : refunds.getData();
        Optional<ProviderStatus> reversed = shown.stream()
                .filter(refund -> reverses(instruction, refund))
                .map(StripeStatuses::reversal)
                .filter(Objects::nonNull)
                .findFirst()
                .or(() -> instruction.unwanted() ? givenBack(intent, shown) : Optional.empty());
        boolean sentOne = instruction.revert() != null && instruction.revert().type() == CallType.REVERSE;
        return reversed.isEmpty() && sentOne && !isWhole(refunds)
                ? CUT_OFF
                : new Outcome.Answered(reversed.orElse(standing));
    }

    /** The charge as refunds by anyone leave it, if they add up to all that was taken. */
    private static Optional<ProviderStatus> givenBack(PaymentIntent intent, List<Refund> refunds) {
        long taken = Objects.requireNonNullElse(intent.getAmountReceived(), intent.getAmount());
        long done = sum(refunds, ProviderStatus.State.SUCCEEDED);
        return done + sum(refunds, ProviderStatus.State.PENDING) < taken
                ? Optional.empty()
                : Optional.of(ProviderStatus.of(
                        done < taken ? ProviderStatus.State.REVERTING : ProviderStatus.State.REVERTED,
                        null,
                        intent.getId()));
    }

    private static long sum(List<Refund> refunds, ProviderStatus.State state) {
        return refunds.stream()
                .filter(refund -> StripeStatuses.refund(refund).state() == state)
                .mapToLong(Refund::getAmount)
                .sum();
    }

    private static boolean isThe(Instruction instruction, Refund refund) {
        return instruction.reference().equals(MetadataKey.OPERATION.in(refund.getMetadata()));
    }

    private static boolean reverses(Instruction instruction, Refund refund) {
        return instruction.reference().equals(MetadataKey.REVERSAL.in(refund.getMetadata()));
    }

    private static boolean isWhole(@Nullable RefundCollection refunds) {
        return refunds != null && Boolean.FALSE.equals(refunds.getHasMore());
    }
}
