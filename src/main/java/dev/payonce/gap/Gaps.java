package dev.payonce.gap;

import dev.payonce.machine.Gap;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What this instance knows of lost commits. Only {@link #refresh} goes to the database. */
public interface Gaps {

    /** The least version that a row written now may have. It is above every version that a lost history gave out. */
    long versionFloor();

    /** What a row at this version may have missed, as one gap; null if nothing. */
    @Nullable
    Gap missedBy(long version);

    /** The gap in which a new request for this operation may have been made before; null if there is no sign of that. */
    @Nullable
    Gap repeatableAt(UUID operation, Instant now);

    /** The provider that has reported this operation while the database lacked it; null if none has. */
    @Nullable
    String reportedBy(UUID operation);

    /** Reads the gaps again. A write that was refused calls this, since the floor may have risen. */
    void refresh();

    /** Notes a write that has committed, so that this instance can tell whether a failover has kept it. */
    default void committed(UUID operation, Instant updatedAt) {}
}
