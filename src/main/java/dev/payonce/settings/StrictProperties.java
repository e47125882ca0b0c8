package dev.payonce.settings;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.ConfigurationPropertiesBindHandlerAdvisor;
import org.springframework.boot.context.properties.bind.BindContext;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.context.ApplicationContext;
import org.springframework.stereotype.Component;

/**
 * Refuses unknown settings in each {@code @ConfigurationProperties} section under {@code payonce}, and unknown sections in
 * files and arguments. The environment may hold others: Kubernetes sets PAYONCE_PORT, and a client's PAYONCE_API_KEY is
 * no mistake.
 */
@Component
final class StrictProperties implements ConfigurationPropertiesBindHandlerAdvisor, SmartInitializingSingleton {

    private static final ConfigurationPropertyName ROOT = ConfigurationPropertyName.of("payonce");

    /** The names under {@code payonce} that no {@code @ConfigurationProperties} bean reads. */
    private static final List<String> READ_DIRECTLY = List.of(
            "clients",
            "operators",
            "providers",
            "routing",
            "default-provider",
            "adapter-path",
            "proxy",
            "sso",
            "local",
            "playground");

    private final ApplicationContext application;
    private final Set<String> sections = new CopyOnWriteArraySet<>(READ_DIRECTLY);

    StrictProperties(ApplicationContext application) {
        this.application = application;
    }

    @Override
    public void afterSingletonsInstantiated() {
        application.getBeansWithAnnotation(ConfigurationProperties.class); // binds any that are lazy
        new KnownSettings(application.getEnvironment(), BindHandler.DEFAULT)
                .refuseOtherSections(ROOT.toString(), sections);
    }

    @Override
    public BindHandler apply(BindHandler next) {
        return new KnownSettings(application.getEnvironment(), next) {
            @Override
            public void onFinish(
                    ConfigurationPropertyName name, Bindable<?> target, BindContext context, @Nullable Object result)
                    throws Exception {
                if (ROOT.isAncestorOf(name)) {
                    sections.add(name.getElement(1, ConfigurationPropertyName.Form.DASHED));
                    if (context.getDepth() == 0) {
                        refuseOthers(name.toString(), section -> UNKNOWN);
                    }
                }
                super.onFinish(name, target, context, result);
            }
        };
    }
}
