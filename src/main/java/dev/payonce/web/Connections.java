package dev.payonce.web;

import dev.payonce.settings.InvalidSettingException;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.function.LongSupplier;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.AbstractProtocol;
import org.apache.coyote.ActionCode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Limits the open connections, and keeps some free, so that reads, webhooks and health probes always get in. */
@Component
public final class Connections implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {

    private static final Logger LOG = LoggerFactory.getLogger(Connections.class);
    private static final String SETTING = "server.tomcat.max-connections";

    private final Capacity capacity;
    private volatile LongSupplier open = () -> 0;

    Connections(Environment environment) {
        long heap = Runtime.getRuntime().maxMemory();
        int connections = environment.getProperty(
                SETTING, Integer.class, Capacity.ofHeap(heap).connections());
        InvalidSettingException.check(connections >= 32, SETTING, "must be at least 32");
        LOG.info("Taking up to {} connections, with a heap of {} MB", connections, heap >> 20);
        this.capacity = new Capacity(connections);
    }

    public Capacity capacity() {
        return capacity;
    }

    /** How many more requests could wait, this one included, before they would take the last connections. */
    public long spareForWaiting() {
        return (capacity.held() + capacity.connections()) / 2 - open.getAsLong() + 1;
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        // On the connector, to come after Spring Boot's own default.
        factory.addConnectorCustomizers(connector -> {
            var protocol = (AbstractProtocol<?>) connector.getProtocolHandler();
            protocol.setMaxConnections(capacity.connections());
            open = protocol::getConnectionCount;
        });
        factory.addEngineValves(new ConnectionCloser());
    }

    private final class ConnectionCloser extends ValveBase {

        ConnectionCloser() {
            super(true);
        }

        @Override
        public void invoke(Request request, Response response) throws IOException, ServletException {
            // Or callers' idle pools would fill every place.
            if (open.getAsLong() > capacity.held()) {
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
