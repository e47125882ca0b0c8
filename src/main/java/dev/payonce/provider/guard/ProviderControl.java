package dev.payonce.provider.guard;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A provider's pause and Retry-After, as all instances share them. */
@Entity
@Immutable
class ProviderControl {

    @Id
    String provider;

    boolean paused;

    @Nullable
    Instant heldUntil;

    ProviderControl() {}
}
