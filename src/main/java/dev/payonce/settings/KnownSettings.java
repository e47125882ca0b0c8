package dev.payonce.settings;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.AbstractBindHandler;
import org.springframework.boot.context.properties.bind.BindContext;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.Environment;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/**
 * Notes each name that a binder asks for, and finds the settings that answer to none of them. Spring's own check skips
 * environment variables and system properties, because a variable's name does not say where its words divide.
 */
class KnownSettings extends AbstractBindHandler {

    static final String UNKNOWN = "is not a known setting";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^:{}$]+)");
    private static final Pattern SERVICE_LINK_END =
            Pattern.compile("_(SERVICE_HOST|SERVICE_PORT(_\\w+)?|PORT(_\\d+_(TCP|UDP|SCTP)(_[A-Z]+)?)?)$");

    private final ConfigurableEnvironment environment;
    private final Map<String, List<ConfigurationPropertyName>> askedByLetters = new HashMap<>();
    private final Set<ConfigurationPropertyName> lists = new HashSet<>();
    private final Set<ConfigurationPropertyName> parents = new HashSet<>();

    KnownSettings(Environment environment, BindHandler next) {
        super(next);
        this.environment = (ConfigurableEnvironment) environment;
    }

    @Override
    public <T> @Nullable Bindable<T> onStart(ConfigurationPropertyName name, Bindable<T> target, BindContext context) {
        note(name);
        parents.add(name.getParent());
        Class<?> type = target.getType().toClass();
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            lists.add(name);
            // The binder reads a list from one source only. The elements that this overrides are no mistake.
            for (int i = 0; isSet(name.append("[" + i + "]"), context); i++) {
                note(name.append("[" + i + "]"));
            }
        }
        return super.onStart(name, target, context);
    }

    /** Throws for the first setting under the prefix that nothing reads, by the name under which it was given. */
    void refuseOthers(String prefix, UnaryOperator<String> complaint) {
        String words = prefix.replace(".", "[._]").replace("-", "[-_]?");
        Pattern inVariable = Pattern.compile("(?i)" + words + "[._]([^._]*).*");
        Pattern inProperty = Pattern.compile("(?i)" + words + "[._\\[]\\[?([^.\\[\\]]*).*");
        for (EnumerablePropertySource<?> source : sources()) {
            boolean variables = source instanceof SystemEnvironmentPropertySource;
            for (String given : source.getPropertyNames()) {
                Matcher under = (variables ? inVariable : inProperty).matcher(given);
                if (under.matches()
                        && !(variables ? isKnownVariable(source, given) : isKnownProperty(source, given))
                        && !isUsedInPlaceholder(given)) {
                    String problem = complaint.apply(under.group(1).toLowerCase(Locale.ROOT));
                    throw new InvalidSettingException(
                            given,
                            variables
                                    ? problem + ". In a variable's name, write _ for each dot and leave out each -"
                                    : problem);
                }
            }
        }
    }

    /** Throws for a name in a file or an argument whose first word after the prefix is none of these. */
    void refuseOtherSections(String prefix, Set<String> sections) {
        Pattern inSection = Pattern.compile(Pattern.quote(prefix) + "\\.([^.\\[]+).*");
        for (EnumerablePropertySource<?> source : sources()) {
            if (source instanceof SystemEnvironmentPropertySource
                    || source.getName().equals(StandardEnvironment.SYSTEM_PROPERTIES_PROPERTY_SOURCE_NAME)) {
                continue;
            }
            for (String given : source.getPropertyNames()) {
                Matcher name = inSection.matcher(given);
                if (name.matches()
                        && sections.stream()
                                .noneMatch(section -> letters(section).equals(letters(name.group(1))))
                        && !isUsedInPlaceholder(given)) {
                    throw new InvalidSettingException(given, UNKNOWN);
                }
            }
        }
    }

    private boolean isKnownProperty(PropertySource<?> source, String given) {
        var name = ConfigurationPropertyName.adapt(given, '.');
        return lists.stream().anyMatch(list -> list.isAncestorOf(name))
                || (asked(given).contains(name) && (takesValue(name) || "".equals(source.getProperty(given))));
    }

    /** Spring decides which spellings bind. An empty variable is how a deployment's template leaves one unset. */
    private boolean isKnownVariable(PropertySource<?> source, String given) {
        var alone = requireNonNull(ConfigurationPropertySource.from(
                new SystemEnvironmentPropertySource(source.getName(), Map.of(given, ""))));
        return asked(given).stream().anyMatch(name -> takesValue(name) && alone.getConfigurationProperty(name) != null)
                || "".equals(source.getProperty(given))
                || isKubernetesServiceLink(source, given);
    }

    private boolean takesValue(ConfigurationPropertyName name) {
        return lists.contains(name) || !parents.contains(name);
    }

    /** A Kubernetes service named payonce-clients-db gives each pod PAYONCE_CLIENTS_DB_SERVICE_HOST, and others. */
    private static boolean isKubernetesServiceLink(PropertySource<?> source, String given) {
        Matcher end = SERVICE_LINK_END.matcher(given);
        return end.find() && source.containsProperty(given.substring(0, end.start()) + "_SERVICE_HOST");
    }

    /** As in {@code api-key: ${PAYONCE_PROVIDERS_ACME_KEY}}. */
    private boolean isUsedInPlaceholder(String given) {
        for (EnumerablePropertySource<?> source : sources()) {
            for (String name : source.getPropertyNames()) {
                if (source.getProperty(name) instanceof String value
                        && PLACEHOLDER
                                .matcher(value)
                                .results()
                                .anyMatch(use -> letters(use.group(1)).equals(letters(given)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<EnumerablePropertySource<?>> sources() {
        var sources = new ArrayList<EnumerablePropertySource<?>>();
        for (PropertySource<?> source : environment.getPropertySources()) {
            if (source instanceof EnumerablePropertySource<?> enumerable) {
                sources.add(enumerable);
            }
        }
        return sources;
    }

    private void note(ConfigurationPropertyName name) {
        askedByLetters
                .computeIfAbsent(letters(name.toString()), key -> new ArrayList<>())
                .add(name);
    }

    private List<ConfigurationPropertyName> asked(String given) {
        return askedByLetters.getOrDefault(letters(given), List.of());
    }

    private static boolean isSet(ConfigurationPropertyName name, BindContext context) {
        return StreamSupport.stream(context.getSources().spliterator(), false)
                .anyMatch(source -> source.getConfigurationProperty(name) != null);
    }

    /** What all spellings of a name have in common. */
    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }
}
