package dev.payonce.http;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hc.client5.http.DnsResolver;

/** Puts a limit on name lookups, which the JDK cannot interrupt. Callers share one lookup per host. */
final class TimedResolver implements DnsResolver {

    private final DnsResolver resolver;
    private final Duration limit;
    private final Map<String, FutureTask<InetAddress[]>> running = new ConcurrentHashMap<>();

    TimedResolver(DnsResolver resolver, Duration limit) {
        this.resolver = resolver;
        this.limit = limit;
    }

    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
        var lookup = running.compute(host, (name, last) -> last == null || last.isDone() ? start(name) : last);
        try {
            return lookup.get(limit.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw new TooSlowException();
        } catch (ExecutionException e) {
            throw new UnknownHostException(host);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UnknownHostException(host);
        }
    }

    @Override
    public String resolveCanonicalHostname(String host) {
        return host;
    }

    private FutureTask<InetAddress[]> start(String host) {
        var lookup = new FutureTask<>(() -> resolver.resolve(host));
        daemon(lookup, "dns-" + host).start();
        return lookup;
    }

    static Thread daemon(Runnable task, String name) {
        var thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }

    static final class TooSlowException extends UnknownHostException {}
}
