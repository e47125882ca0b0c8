package dev.payonce.provider.guard;

import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.AdapterFactory;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.StrictBinder;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.core.env.Environment;

/** Reads {@code payonce.providers}, and has each entry's factory make its adapter. */
final class AdapterLoader {

    private AdapterLoader() {}

    record Loaded(ProviderConfig config, Adapter adapter) {}

    static List<Loaded> load(Environment environment, Clock clock) {
        Map<String, AdapterFactory<?>> factories = AdapterFactories.byType(environment);
        var binder = new StrictBinder(environment);
        Map<String, ProviderSettings> all = binder.bindSections(ProviderConfig.PREFIX, ProviderSettings.class);
        var bound = new LinkedHashMap<ProviderConfig, Supplier<Adapter>>();
        all.forEach((name, settings) -> {
            var config = new ProviderConfig(name, settings, clock);
            AdapterFactory<?> factory = settings.type() == null ? null : factories.get(settings.type());
            if (factory == null) {
                throw config.invalid(
                        "type",
                        "must be one of " + factories.keySet() + ", or the type of a jar in " + AdapterFactories.PATH);
            }
            bound.put(config, bind(binder, factory, config));
        });
        // Before any factory runs, so that a misspelt setting is named, and not the one that is missing because of it.
        binder.refuseUnknown(ProviderConfig.PREFIX, name -> {
            ProviderSettings settings = all.get(name);
            return settings == null
                    ? "belongs to no provider that has a type"
                    : "is not a setting of a provider of type " + settings.type();
        });
        InvalidSettingException.check(!all.isEmpty(), ProviderConfig.PREFIX, "needs at least one provider");
        return bound.entrySet().stream()
                .map(entry -> new Loaded(entry.getKey(), entry.getValue().get()))
                .toList();
    }

    private static <S extends Record> Supplier<Adapter> bind(
            StrictBinder binder, AdapterFactory<S> factory, ProviderConfig config) {
        S settings = binder.bind(ProviderConfig.PREFIX + "." + config.name(), factory.settingsType());
        return () -> factory.create(settings, config);
    }
}
