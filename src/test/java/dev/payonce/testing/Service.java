package dev.payonce.testing;

import dev.payonce.Payonce;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReentrantLock;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.web.server.WebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;

/** One instance of the whole service, in this JVM, on a real port. */
public final class Service implements AutoCloseable {

    /** More at once would starve the tests that are running. */
    private static final Semaphore STARTS = new Semaphore(2, true);

    /** Each start begins by setting up the one logging system. */
    private static final ReentrantLock LOGGING = new ReentrantLock();

    private final ConfigurableApplicationContext context;
    private final Api api;

    public Service(Settings settings) {
        var application = new SpringApplication(Payonce.class);
        application.addInitializers(prepared -> LOGGING.unlock());
        STARTS.acquireUninterruptibly();
        LOGGING.lock();
        try {
            this.context = application.run(settings.arguments().toArray(String[]::new));
        } finally {
            if (LOGGING.isHeldByCurrentThread()) {
                LOGGING.unlock();
            }
            STARTS.release();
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

    public <T> T bean(String name, Class<T> type) {
        return context.getBean(name, type);
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    public void close() {
        context.close();
    }
}
