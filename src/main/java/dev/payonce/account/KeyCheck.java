package dev.payonce.account;

import dev.payonce.background.Background;
import dev.payonce.background.Delays;
import dev.payonce.database.Outages;
import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Gate;
import dev.payonce.machine.Lane;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.ProviderCharges;
import dev.payonce.provider.guard.CallReport;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.Instruction;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Proves that a new key opens an older key's account, by finding one of the older key's charges with it. */
@Component
final class KeyCheck {

    private static final Logger LOG = LoggerFactory.getLogger(KeyCheck.class);

    /** Several charges take turns, since the provider may have lost or changed one. */
    private static final int CHARGES_TRIED = 5;

    /** It never gives up: the provider may be down, or the older key may still be making its first charges. */
    private static final Delays DELAYS = new Delays(Duration.ofSeconds(1), Duration.ofMinutes(10));

    private final ProviderKeys keys;
    private final KeyHistory history;
    private final ProviderCharges charges;
    private final Providers providers;
    private final Background background;
    private final Clock clock;
    private final Map<OtherKey, Tries> tries = new ConcurrentHashMap<>();
    private final Set<String> busyProviders = ConcurrentHashMap.newKeySet();

    private record OtherKey(String provider, String hash) {}

    private record Tries(int count, Instant nextAt) {}

    KeyCheck(
            ProviderKeys keys,
            KeyHistory history,
            ProviderCharges charges,
            Providers providers,
            Background background,
            Clock clock) {
        this.keys = keys;
        this.history = history;
        this.charges = charges;
        this.providers = providers;
        this.background = background;
        this.clock = clock;
    }

    /** Starts at most one lookup for each provider. */
    @Scheduled(fixedDelay = 1000)
    void checkDueKeys() {
        for (ProviderKeys.CurrentKey current : keys.all()) {
            current.proven().forEach(key -> tries.remove(new OtherKey(current.provider(), key.hash())));
            current.unproven().stream()
                    .min(Comparator.comparing(other -> triesOf(current, other).nextAt()))
                    .filter(other -> !triesOf(current, other).nextAt().isAfter(clock.instant()))
                    .ifPresent(other -> start(current, other));
        }
    }

    private void start(ProviderKeys.CurrentKey current, KnownKeys.Key other) {
        if (providers.get(current.provider()).room(Lane.RECOVERY) == 0 || !busyProviders.add(current.provider())) {
            return;
        }
        int made = triesOf(current, other).count();
        tries.put(
                new OtherKey(current.provider(), other.hash()),
                new Tries(made + 1, clock.instant().plus(DELAYS.after(made + 1))));
        background.run(() -> {
            try {
                check(current, other, made);
            } catch (RuntimeException e) {
                if (Outages.isOutage(e)) {
                    Outages.report(e);
                } else {
                    LOG.error("Checking the key of {} failed", current.provider(), e);
                }
            } finally {
                busyProviders.remove(current.provider());
            }
        });
    }

    private Tries triesOf(ProviderKeys.CurrentKey current, KnownKeys.Key other) {
        return tries.getOrDefault(new OtherKey(current.provider(), other.hash()), new Tries(0, Instant.EPOCH));
    }

    private void check(ProviderKeys.CurrentKey current, KnownKeys.Key other, int turn) {
        Provider provider = providers.get(current.provider());
        if (!provider.policy(false).can().lookup()) {
            return;
        }
        List<Operation> known = chargesOf(current, other);
        if (known.isEmpty()) {
            return;
        }
        Operation charge = known.get(turn % known.size());
        Outcome outcome = lookUp(provider, charge);
        if (outcome instanceof Outcome.Answered answered && isTheSame(charge, answered.view())) {
            history.link(provider.name(), current.key().hash(), other.hash(), charge.id());
            LOG.info(
                    "The key of {} found {}, which another key made: both open the same account",
                    provider.name(),
                    charge.id());
        } else if (outcome != null && !outcome.isFault()) {
            LOG.warn(
                    "The key of {} did not find {}, which another key made, so it may be another account's. What"
                            + " was sent with that other key is not repeated or reverted from here",
                    provider.name(),
                    charge.id());
        }
    }

    /** The newest that succeeded under this key. A key's charges begin and end about where some key appeared, or now. */
    List<Operation> chargesOf(ProviderKeys.CurrentKey current, KnownKeys.Key other) {
        long[] marks = LongStream.concat(
                        Stream.concat(current.proven().stream(), current.unproven().stream())
                                .mapToLong(KnownKeys.Key::chargeSeq),
                        LongStream.of(Long.MAX_VALUE))
                .distinct()
                .toArray();
        var bySeq = new TreeMap<Long, Operation>(Comparator.reverseOrder());
        charges.succeededAround(current.provider(), marks, 2 * CHARGES_TRIED).stream()
                .filter(charge -> Objects.equals(charge.state().apiKeyId(), other.id()))
                // A restored row that has forgotten its request may have been sent with any key.
                .filter(charge -> charge.state().sends().count() > 0)
                .forEach(charge -> bySeq.put(charge.seq(), charge));
        return bySeq.values().stream().limit(CHARGES_TRIED).toList();
    }

    /** Null if the provider's guards hold the call back. */
    private @Nullable Outcome lookUp(Provider provider, Operation charge) {
        Instruction instruction = charge.origin().instruction(charge.state(), provider.name());
        Instant now = clock.instant();
        Instant deadline = now.plus(provider.settings().timeout());
        if (provider.admit(Lane.RECOVERY) != Gate.Admission.ADMITTED) {
            return null;
        }
        CallReport report =
                provider.call(Lane.RECOVERY, new Call(0, CallType.LOOKUP, now, deadline, deadline), instruction);
        return report == null ? null : report.outcome();
    }

    /** Its state may have moved on since. Where the provider gave no id, the reference that was asked for stands in. */
    private static boolean isTheSame(Operation charge, ProviderStatus found) {
        String providerId = charge.state().providerId();
        return found.state() != ProviderStatus.State.NOT_FOUND
                && charge.state().terms().amount().equals(found.amount())
                && (providerId == null || providerId.equals(found.providerId()));
    }
}
