package dev.payonce.settings;

import java.util.Map;
import org.springframework.core.env.Environment;

/** Reads named sections, such as the clients. A misspelt setting stops the start, since its default may be unwanted. */
public final class Sections {

    private Sections() {}

    public static <T> Map<String, T> read(Environment environment, String prefix, Class<T> type) {
        var binder = new StrictBinder(environment);
        Map<String, T> sections = binder.bindSections(prefix, type);
        binder.refuseUnknown(prefix);
        return sections;
    }

    /** The local profile's built-in credentials are short on purpose, and it listens on loopback only. */
    public static boolean isLocal(Environment environment) {
        return environment.matchesProfiles("local");
    }
}
