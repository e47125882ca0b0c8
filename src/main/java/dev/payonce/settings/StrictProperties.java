package dev.payonce.settings;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationPropertiesBindHandlerAdvisor;
import org.springframework.boot.context.properties.bind.BindContext;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/**
 * Refuses unknown settings in each {@code @ConfigurationProperties} section under {@code payonce}. Names directly under
 * {@code payonce} are left alone: Kubernetes sets PAYONCE_PORT, and a shell may hold a client's PAYONCE_API_KEY.
 */
@Component
final class StrictProperties implements ConfigurationPropertiesBindHandlerAdvisor {

    private static final ConfigurationPropertyName ROOT = ConfigurationPropertyName.of("payonce");

    private final Environment environment;

    StrictProperties(Environment environment) {
        this.environment = environment;
    }

    @Override
    public BindHandler apply(BindHandler next) {
        return new KnownSettings(environment, next) {
            @Override
            public void onFinish(
                    ConfigurationPropertyName name, Bindable<?> target, BindContext context, @Nullable Object result)
                    throws Exception {
                if (context.getDepth() == 0 && ROOT.isAncestorOf(name)) {
                    refuseOthers(name.toString(), section -> UNKNOWN);
                }
                super.onFinish(name, target, context, result);
            }
        };
    }
}
