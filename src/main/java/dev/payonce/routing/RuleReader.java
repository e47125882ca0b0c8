package dev.payonce.routing;

import static dev.payonce.settings.InvalidSettingException.check;
import static java.util.Comparator.comparingDouble;

import dev.payonce.access.Client;
import dev.payonce.routing.Chooser.Share;
import dev.payonce.settings.InvalidSettingException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Checks {@code payonce.routing.rules} against the configured providers and clients. */
final class RuleReader {

    private final Collection<String> providers;
    private final Function<String, Optional<Client>> findClient;

    RuleReader(Collection<String> providers, Function<String, Optional<Client>> findClient) {
        this.providers = providers;
        this.findClient = findClient;
    }

    List<Rule> read(RoutingSettings settings) {
        var rules = new ArrayList<Rule>();
        for (RoutingSettings.Entry entry : settings.rules()) {
            String prefix = "payonce.routing.rules[" + rules.size() + "]";
            String name = entry.name().strip();
            check(
                    !name.isEmpty(),
                    prefix + ".name",
                    "is required. All rules must come from one file, or all from environment variables");
            check(name.matches("\\P{Cc}{1,100}"), prefix + ".name", "must be one line of at most 100 characters");
            check(
                    rules.stream().noneMatch(rule -> rule.name().equals(name)),
                    prefix + ".name",
                    "is the name of an earlier rule");
            Condition when = ConditionReader.read(prefix + ".when", entry.when(), findClient);
            rules.add(new Rule(name, when, chooser(prefix, entry), entry.rescueIssuerRefused()));
        }
        return List.copyOf(rules);
    }

    private Chooser chooser(String prefix, RoutingSettings.Entry entry) {
        var given = new ArrayList<Chooser>();
        if (entry.order() != null) {
            given.add(new Chooser.InOrder(providers(prefix + ".order", entry.order())));
        }
        if (entry.split() != null) {
            given.add(split(prefix + ".split", entry.split()));
        }
        if (entry.bestOf() != null) {
            given.add(new Chooser.BestOf(providers(prefix + ".best-of", entry.bestOf())));
        }
        check(given.size() == 1, prefix, "must have exactly one of order, split and best-of");
        return given.get(0);
    }

    private Chooser split(String setting, Map<String, String> written) {
        providers(setting, written.keySet());
        List<Share> shares = written.entrySet().stream()
                .map(share -> new Share(
                        provider(setting, share.getKey()),
                        SettingValues.percent(setting + "." + share.getKey(), share.getValue())))
                .sorted(comparingDouble(Share::weight).reversed())
                .toList();
        check(shares.get(0).weight() > 0, setting, "must give some provider a share above 0");
        return new Chooser.Split(shares);
    }

    private List<String> providers(String setting, Collection<String> written) {
        List<String> names =
                written.stream().map(name -> provider(setting, name)).toList();
        check(!names.isEmpty(), setting, "needs at least one provider");
        check(Set.copyOf(names).size() == names.size(), setting, "names a provider twice");
        return names;
    }

    /** A variable's name cannot spell the - or _ in a provider's name. */
    private String provider(String setting, String written) {
        if (providers.contains(written)) {
            return written;
        }
        List<String> alike = providers.stream()
                .filter(name -> letters(name).equals(letters(written)))
                .toList();
        if (alike.size() != 1) {
            throw new InvalidSettingException(setting, "must name only providers among " + providers);
        }
        return alike.get(0);
    }

    private static String letters(String name) {
        return name.strip().toLowerCase(Locale.ROOT).replaceAll("[-_.]", "");
    }
}
