package dev.payonce.provider.spi;

/**
 * Makes the adapters of one provider type. Payonce finds it with {@link java.util.ServiceLoader}, so it is a public class
 * that its jar names in {@code META-INF/services/dev.payonce.provider.spi.AdapterFactory}.
 *
 * @param <S> the settings that only this type has
 */
public interface AdapterFactory<S extends Record> {

    /** The value of {@code payonce.providers.<name>.type} that selects this factory. */
    String type();

    /**
     * Spring binds this record from {@code payonce.providers.<name>}: a component {@code apiKey} is the setting
     * {@code api-key}. A setting that is neither in it nor common to all types stops the start.
     */
    Class<S> settingsType();

    /** Called at the start, once for each provider of this type. Refuses bad settings with {@link ProviderContext#invalid}. */
    Adapter create(S settings, ProviderContext context);
}
