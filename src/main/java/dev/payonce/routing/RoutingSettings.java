package dev.payonce.routing;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The rules as they were written. Numbers are text here, because the binder would cut 10.50 down to 10. */
@ConfigurationProperties(prefix = "payonce.routing", ignoreUnknownFields = false)
record RoutingSettings(@DefaultValue List<Entry> rules) {

    record Entry(
            @DefaultValue("") String name,
            @DefaultValue When when,
            @Nullable List<String> order,
            @Nullable Map<String, String> split,
            @Nullable List<String> bestOf,
            boolean rescueIssuerRefused) {}

    record When(
            @Nullable List<String> currency,
            @Nullable List<String> client,
            @Nullable String minAmount,
            @Nullable String maxAmount,
            @Nullable Boolean customerPresent,
            @DefaultValue Map<String, String> metadata) {}
}
