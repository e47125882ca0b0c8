package dev.payonce.settings;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.core.env.Environment;

/** Binds settings to records, and then refuses any setting beside them that no record has. No error quotes a value. */
public final class StrictBinder {

    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9_-]{0,62}");

    private final Binder binder;
    private final KnownSettings known;

    public StrictBinder(Environment environment) {
        this.binder = Binder.get(environment);
        this.known = new KnownSettings(environment, BindHandler.DEFAULT);
    }

    /** One record, with its defaults if nothing is set. */
    public <T> T bind(String prefix, Class<T> type) {
        try {
            return binder.bindOrCreate(ConfigurationPropertyName.adapt(prefix, '.'), Bindable.of(type), known);
        } catch (BindException e) {
            throw wrongForm(e);
        }
    }

    /** A record for each name under the prefix. */
    public <T> Map<String, T> bindSections(String prefix, Class<T> type) {
        Map<String, T> sections = new TreeMap<>();
        try {
            binder.bind(prefix, Bindable.mapOf(String.class, type), known).ifBound(sections::putAll);
        } catch (BindException e) {
            throw wrongForm(e);
        }
        for (String name : sections.keySet()) {
            InvalidSettingException.check(
                    NAME.matcher(name).matches(),
                    prefix + "." + name,
                    "must be named with at most 63 lower-case letters, digits, - and _");
        }
        return sections;
    }

    /** Stops the start if anything under the prefix has not been bound. */
    public void refuseUnknown(String prefix) {
        known.refuseOthers(prefix, section -> KnownSettings.UNKNOWN);
    }

    /** Likewise, with a complaint that depends on the name that follows the prefix. */
    public void refuseUnknown(String prefix, UnaryOperator<String> complaint) {
        known.refuseOthers(prefix, complaint);
    }

    /** Not chained: Spring's report would print the value, which may be a secret. */
    private static InvalidSettingException wrongForm(BindException e) {
        return new InvalidSettingException(e.getName().toString(), "has a value of the wrong form");
    }
}
