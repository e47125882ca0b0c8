package dev.payonce.testing;

import dev.payonce.Payonce;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.web.server.WebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;

/** One instance of the whole service, in this JVM, on a real port. */
public final class Service implements AutoCloseable {

    private final ConfigurableApplicationContext context;
    private final Api api;

    public Service(Settings settings) {
        // Starts take turns, since each sets up the one logging system.
        synchronized (Service.class) {
            this.context =
                    SpringApplication.run(Payonce.class, settings.arguments().toArray(String[]::new));
        }
        this.api = new Api(context.getEnvironment().getRequiredProperty("local.server.port", Integer.class));
    }

    public Api api() {
        return api;
    }

    public Operation stored(String id) {
        return bean(Operations.class).find(OperationId.parse(id).orElseThrow()).orElseThrow();
    }

    public WebServer webServer() {
        return ((WebServerApplicationContext) context).getWebServer();
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    public void close() {
        context.close();
    }
}
