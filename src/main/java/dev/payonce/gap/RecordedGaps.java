package dev.payonce.gap;

import dev.payonce.machine.Gap;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class RecordedGaps implements Gaps {

    @Override
    public long versionFloor() {
        return 1;
    }

    @Override
    public @Nullable Gap missedBy(long version) {
        return null;
    }

    @Override
    public @Nullable Gap repeatableAt(UUID operation, Instant now) {
        return null;
    }

    @Override
    public void refresh() {}
}
