package dev.payonce.settings;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.UnboundConfigurationPropertiesException;
import org.springframework.boot.context.properties.bind.handler.NoUnboundElementsBindHandler;
import org.springframework.boot.context.properties.source.UnboundElementsSourceFilter;
import org.springframework.core.env.Environment;

/** Reads named sections, such as the providers. A misspelt setting stops the start, since its default may be unwanted. */
public final class Sections {

    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9_-]{0,62}");

    private Sections() {}

    public static <T> Map<String, T> read(Environment environment, String prefix, Class<T> type) {
        var strict = new NoUnboundElementsBindHandler(BindHandler.DEFAULT, new UnboundElementsSourceFilter());
        Map<String, T> sections = new TreeMap<>();
        try {
            Binder.get(environment)
                    .bind(prefix, Bindable.mapOf(String.class, type), strict)
                    .ifBound(sections::putAll);
        } catch (BindException e) {
            // Not chained: Spring's report would print the value, which may be a secret.
            if (e.getCause() instanceof UnboundConfigurationPropertiesException unknown) {
                String name = unknown.getUnboundProperties()
                        .iterator()
                        .next()
                        .getName()
                        .toString();
                throw new InvalidSettingException(name, "is not a known setting");
            }
            throw new InvalidSettingException(e.getName().toString(), "has a value of the wrong form");
        }
        for (String name : sections.keySet()) {
            InvalidSettingException.check(
                    NAME.matcher(name).matches(),
                    prefix + "." + name,
                    "must be named with at most 63 lower-case letters, digits, - and _");
        }
        return sections;
    }

    /** The local profile's built-in credentials are short on purpose, and it listens on loopback only. */
    public static boolean isLocal(Environment environment) {
        return environment.matchesProfiles("local");
    }
}
