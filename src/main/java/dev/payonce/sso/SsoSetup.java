package dev.payonce.sso;

import dev.payonce.http.OutboundProxy;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

@Configuration(proxyBeanMethods = false)
class SsoSetup {

    /** There is none unless it is in the settings. */
    @Bean
    @Nullable
    SingleSignOn singleSignOn(Environment environment, OutboundProxy proxy, Clock clock) {
        return SsoSettings.read(environment)
                .map(settings -> new SingleSignOn(settings, proxy, clock))
                .orElse(null);
    }
}
