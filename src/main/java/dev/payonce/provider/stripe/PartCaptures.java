package dev.payonce.provider.stripe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.stripe.model.PaymentIntent;
import com.stripe.param.PaymentIntentCaptureParams;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.provider.spi.Instruction;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A hold that is captured in parts. Stripe shows only their sum, so each capture writes a metadata key of its own on the
 * intent. That tells which were executed, however many are in doubt at once.
 */
final class PartCaptures {

    private static final String KEY_PREFIX = "payonce_capture_";

    /** A key has at most 40 characters, which is too few for a reference. */
    private static final int HASH_BYTES = 12;

    private static final Pattern VALUE = Pattern.compile("(\\S+) ([0-9]{1,15}) (part|last)");

    /** One executed capture, with its amount in Stripe's units. */
    record Tag(String reference, long amount, boolean last) {}

    private PartCaptures() {}

    static boolean isPart(Instruction instruction) {
        return instruction.kind() == Kind.CAPTURE
                && instruction.charge().checkout().multipleCaptures();
    }

    /** Whether this cancels what is left after a capture. */
    static boolean isRelease(Instruction instruction) {
        return instruction.kind() == Kind.CANCELLATION
                && instruction.charge().checkout().multipleCaptures()
                && instruction.amount().minor() < instruction.charge().amount().minor();
    }

    /** A last capture leaves {@code final_capture} out, since only a card with multicapture may have it. */
    static PaymentIntentCaptureParams captureParams(Instruction capture) {
        long amount = StripeAmounts.toStripe(capture.amount());
        return PaymentIntentCaptureParams.builder()
                .setAmountToCapture(amount)
                .setFinalCapture(capture.leavesRest() ? false : null)
                .putMetadata(
                        key(capture.reference()),
                        capture.reference() + " " + amount + (capture.leavesRest() ? " part" : " last"))
                .build();
    }

    /** Stripe releases the rest with a final capture of nothing. */
    static PaymentIntentCaptureParams releaseParams(Instruction cancellation) {
        return PaymentIntentCaptureParams.builder()
                .setAmountToCapture(0L)
                .setFinalCapture(true)
                .putMetadata(MetadataKey.RELEASE.key, cancellation.reference())
                .build();
    }

    static List<Tag> tags(@Nullable Map<String, String> metadata) {
        var tags = new ArrayList<Tag>();
        requireNonNullElse(metadata, Map.<String, String>of()).forEach((key, text) -> {
            Matcher value = VALUE.matcher(String.valueOf(text));
            if (value.matches() && key.equals(key(value.group(1)))) {
                tags.add(new Tag(
                        value.group(1),
                        Long.parseLong(value.group(2)),
                        value.group(3).equals("last")));
            }
        });
        return tags;
    }

    /** What was received beyond these captures. */
    static long untagged(long received, List<Tag> tags) {
        return received - tags.stream().mapToLong(Tag::amount).sum();
    }

    /** {@code amount} is in Stripe's units. */
    static ProviderStatus capture(PaymentIntent intent, String reference, long amount) {
        List<Tag> tags = tags(intent.getMetadata());
        long untagged = untagged(StripeStatuses.received(intent), tags);
        Tag own = tags.stream()
                .filter(tag -> tag.reference().equals(reference))
                .findAny()
                .orElse(null);
        String status = StripeStatuses.status(intent);
        if (own != null && status.equals("processing")) {
            return ProviderStatus.of(State.PENDING, null, intent.getId());
        }
        if (own != null) {
            UnreadableObjectException.throwUnless(untagged >= 0);
            return ProviderStatus.of(
                    State.SUCCEEDED, StripeStatuses.money(own.amount(), intent.getCurrency()), intent.getId());
        }
        // Just this amount with no tag may be this capture, whose tag someone has removed.
        UnreadableObjectException.throwUnless(untagged != amount);
        return switch (status) {
            case "requires_capture", "processing" -> ProviderStatus.of(State.NOT_FOUND);
            case "succeeded" -> StripeStatuses.declined("already_captured");
            default -> StripeStatuses.capture(intent, reference, false);
        };
    }

    /** As with a whole hold, a rest that lapsed is as good as released. {@code rest} is in Stripe's units. */
    static ProviderStatus release(PaymentIntent intent, String reference, long rest) {
        String releasedBy = MetadataKey.RELEASE.in(intent.getMetadata());
        return switch (StripeStatuses.status(intent)) {
            case "requires_capture", "processing" -> ProviderStatus.of(State.NOT_FOUND);
            case "succeeded", "canceled" -> {
                if (releasedBy != null && !releasedBy.equals(reference)) {
                    yield StripeStatuses.declined("already_released");
                }
                yield releasedBy != null || intent.getAmount() - StripeStatuses.received(intent) >= rest
                        ? ProviderStatus.of(State.SUCCEEDED, null, intent.getId())
                        : StripeStatuses.declined("already_captured");
            }
            default -> throw new UnreadableObjectException();
        };
    }

    private static String key(String reference) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(reference.getBytes(UTF_8));
            return KEY_PREFIX + HexFormat.of().formatHex(hash, 0, HASH_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
