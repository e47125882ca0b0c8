package dev.payonce.routing;

import dev.payonce.settings.StrictBinder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.core.env.ConfigurableEnvironment;

/** The rules as they were written. Values are text here, because the binder would cut 10.50 to 10, and skip an empty one. */
record RoutingSettings(@DefaultValue List<Entry> rules) {

    private static final String PREFIX = "payonce.routing";

    static RoutingSettings read(ConfigurableEnvironment environment) {
        RuleSettingNames.refuseUnknown(environment);
        var binder = new StrictBinder(environment);
        RoutingSettings settings = binder.bind(PREFIX, RoutingSettings.class);
        binder.refuseUnknown(PREFIX);
        return settings;
    }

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
            @Nullable String customerPresent,
            @DefaultValue Map<String, String> metadata) {}
}
