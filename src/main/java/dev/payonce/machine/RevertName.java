package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/**
 * How a provider names a revert. Each part is null where it does not say.
 *
 * @param round as in {@link Revert#round}, if the provider echoes the reference that we gave the round
 * @param providerId the provider's own id for the revert, such as that of the refund which reverses a charge
 */
public record RevertName(@Nullable Integer round, @Nullable String providerId) {

    public static final RevertName NONE = new RevertName(null, null);

    boolean names(Revert revert) {
        return round != null ? round == revert.round() : providerId != null && providerId.equals(revert.providerId());
    }
}
