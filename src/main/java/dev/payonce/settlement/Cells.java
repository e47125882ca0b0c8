package dev.payonce.settlement;

import static java.util.Objects.requireNonNull;

import dev.payonce.money.Money;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Values on their way to and from this package's tables. */
final class Cells {

    private Cells() {}

    static Instant time(ResultSet row, String column) throws SQLException {
        return requireNonNull(timeOrNull(row, column));
    }

    static @Nullable Instant timeOrNull(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    static OffsetDateTime of(Instant time) {
        return time.atOffset(ZoneOffset.UTC);
    }

    static UUID[] of(Collection<UUID> ids) {
        return ids.toArray(UUID[]::new);
    }

    /** Fees can have more decimals than their currency. */
    static Money rounded(BigDecimal major, String currency) {
        int decimals = Money.of(0, currency).currency().getDefaultFractionDigits();
        return Money.of(
                major.setScale(decimals, RoundingMode.HALF_EVEN).unscaledValue().longValue(), currency);
    }

    /** With its currency's decimals, or more if it has more. */
    static BigDecimal exact(BigDecimal major, String currency) {
        BigDecimal shortest = major.stripTrailingZeros();
        int decimals = Money.of(0, currency).currency().getDefaultFractionDigits();
        return shortest.setScale(Math.max(decimals, shortest.scale()), RoundingMode.UNNECESSARY);
    }
}
