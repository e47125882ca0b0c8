package dev.payonce.database;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.datasource.AbstractDataSource;

/**
 * Connects to the primary among several hosts. The driver would take the first that claims to be one, which after a failover
 * can be the old primary, and would spend all its time on a silent host. This asks all at once, and the latest timeline wins.
 */
final class PrimaryFinder extends AbstractDataSource {

    private static final Logger LOG = LoggerFactory.getLogger(PrimaryFinder.class);

    private static final Pattern HOST_LIST = Pattern.compile("(jdbc:postgresql://)([^/?]*,[^/?]*)(.*)");

    /** How long hosts have to answer, and how long their answers are trusted. */
    private static final Duration ROUND = Duration.ofSeconds(2);

    /** The pool waits ever longer after each failure, so a failover is better spent in here. */
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private static final Duration PAUSE = Duration.ofMillis(200);

    private final List<Host> hosts;
    private final Runnable onChange;
    private @Nullable Primary last;
    private long lastFoundAt;

    private record Host(String address, DataSource server) {}

    private sealed interface Answer {}

    private record Primary(Host host, long timeline) implements Answer {}

    private record NoPrimary(Host host, SQLException cause) implements Answer {}

    private PrimaryFinder(List<Host> hosts, Runnable onChange) {
        this.hosts = hosts;
        this.onChange = onChange;
    }

    /**
     * @param connector makes the source for a URL with one host, which is all there is to do if {@code url} has just one
     * @param onChange runs when another host has become the primary
     */
    static DataSource of(String url, Function<String, DataSource> connector, Runnable onChange) {
        Matcher list = HOST_LIST.matcher(url);
        if (!list.matches()) {
            return connector.apply(url);
        }
        // The driver would remember for 10 s that a host was a standby.
        String rest = list.group(3) + (list.group(3).contains("?") ? "&" : "?") + "targetServerType=any";
        return new PrimaryFinder(
                Stream.of(list.group(2).split(",", -1))
                        .map(address -> new Host(address, connector.apply(list.group(1) + address + rest)))
                        .toList(),
                onChange);
    }

    @Override
    public Connection getConnection() throws SQLException {
        return primary().server().getConnection();
    }

    @Override
    public Connection getConnection(String username, String password) throws SQLException {
        return getConnection();
    }

    @Override
    public void setLoginTimeout(int seconds) throws SQLException {
        for (Host host : hosts) {
            host.server().setLoginTimeout(seconds);
        }
    }

    private synchronized Host primary() throws SQLException {
        Primary known = last;
        if (known != null && System.nanoTime() - lastFoundAt < ROUND.toNanos()) {
            return known.host();
        }
        long giveUp = System.nanoTime() + (known == null ? 0 : PATIENCE.toNanos());
        try {
            while (true) {
                List<Answer> answers = askAll(known);
                Primary found = answers.stream()
                        .filter(Primary.class::isInstance)
                        .map(Primary.class::cast)
                        .max(Comparator.comparingLong(Primary::timeline))
                        .orElse(null);
                if (found != null) {
                    return follow(found);
                }
                if (System.nanoTime() - giveUp >= 0) {
                    throw noPrimary(answers);
                }
                Thread.sleep(PAUSE.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SQLException("Interrupted while looking for the primary", "08001", e);
        }
    }

    private Host follow(Primary found) {
        if (last != null && !last.host().equals(found.host())) {
            LOG.warn(
                    "The database's primary is now {}, on timeline {}",
                    found.host().address(),
                    found.timeline());
            onChange.run();
        }
        last = found;
        lastFoundAt = System.nanoTime();
        return found.host();
    }

    /** A primary that was promoted after the known one need not wait for the silent hosts. */
    private List<Answer> askAll(@Nullable Primary known) throws InterruptedException {
        BlockingQueue<Answer> inbox = new LinkedBlockingQueue<>();
        for (Host host : hosts) {
            var asking = new Thread(() -> inbox.add(ask(host)), "primary-finder");
            asking.setDaemon(true);
            asking.start();
        }
        long deadline = System.nanoTime() + ROUND.toNanos();
        var answers = new ArrayList<Answer>();
        while (answers.size() < hosts.size()) {
            Answer answer = inbox.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (answer == null) {
                break;
            }
            answers.add(answer);
            if (known != null && answer instanceof Primary primary && primary.timeline() > known.timeline()) {
                break;
            }
        }
        return answers;
    }

    private static Answer ask(Host host) {
        try (Connection connection = host.server().getConnection();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(
                        "select case when not pg_is_in_recovery() then left(pg_walfile_name(pg_current_wal_lsn()), 8) end")) {
            row.next();
            String timeline = row.getString(1);
            return timeline == null
                    ? new NoPrimary(host, new SQLException("It is a standby."))
                    : new Primary(host, Long.parseLong(timeline, 16));
        } catch (SQLException e) {
            return new NoPrimary(host, e);
        }
    }

    private static SQLException noPrimary(List<Answer> answers) {
        var message = new StringBuilder("No host answered as the primary.");
        for (Answer answer : answers) {
            if (answer instanceof NoPrimary no) {
                message.append(
                        " %s: %s".formatted(no.host().address(), no.cause().getMessage()));
            }
        }
        return new SQLException(message.toString(), "08001");
    }
}
