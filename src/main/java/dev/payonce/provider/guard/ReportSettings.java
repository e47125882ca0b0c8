package dev.payonce.provider.guard;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** What a provider's reports do not say about themselves. Where one is null, the file's own values must decide. */
public record ReportSettings(
        @DefaultValue("UTC") ZoneId timeZone,
        @Nullable DateOrder dateOrder,
        @Nullable DecimalSeparator decimalSeparator) {

    /** How to read 01/02/2026. */
    public enum DateOrder {
        DAY_FIRST,
        MONTH_FIRST
    }

    /** How to read 1,234 and 1.234. */
    public enum DecimalSeparator {
        POINT,
        COMMA
    }
}
