package dev.payonce.web;

import dev.payonce.settings.InvalidSettingException;
import jakarta.servlet.ServletException;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.AbstractProtocol;
import org.apache.coyote.ActionCode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpHeaders;

/** Limits the open connections, and ends those that would only take another's place. */
@Configuration(proxyBeanMethods = false)
class Connections {

    private static final Logger LOG = LoggerFactory.getLogger(Connections.class);
    private static final String SETTING = "server.tomcat.max-connections";

    @Bean
    Capacity capacity(Environment environment) {
        long heap = Runtime.getRuntime().maxMemory();
        int connections = environment.getProperty(
                SETTING, Integer.class, Capacity.ofHeap(heap).connections());
        InvalidSettingException.check(connections >= 2, SETTING, "must be at least 2");
        LOG.info("Taking up to {} connections, with a heap of {} MB", connections, heap >> 20);
        return new Capacity(connections);
    }

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> connectionLimits(Capacity capacity) {
        return factory -> {
            factory.addProtocolHandlerCustomizers(
                    (AbstractProtocol<?> protocol) -> protocol.setMaxConnections(capacity.connections()));
            factory.addEngineValves(new HangingUp(capacity));
        };
    }

    private static final class HangingUp extends ValveBase {

        private final Capacity capacity;

        HangingUp(Capacity capacity) {
            super(true);
            this.capacity = capacity;
        }

        @Override
        public void invoke(Request request, Response response) throws IOException, ServletException {
            // Or callers' idle pools would fill every place, and keep out even the health probe.
            var protocol = (AbstractProtocol<?>) request.getConnector().getProtocolHandler();
            if (protocol.getConnectionCount() > capacity.held()) {
                response.setHeader(HttpHeaders.CONNECTION, "close");
            }
            getNext().invoke(request, response);
            // Tomcat would go on reading a refused request's body, however slowly it drips.
            if (response.getStatus() >= 400 && !request.isFinished()) {
                request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
            }
        }
    }
}
