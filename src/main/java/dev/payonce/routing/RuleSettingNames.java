package dev.payonce.routing;

import static dev.payonce.settings.InvalidSettingException.check;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.PropertySource;

/**
 * Checks the names of the rules' settings in files and arguments. Inside a list the binder passes over what it cannot
 * place, so that {@code currency: {not: EUR}} would match every payment. It also drops odd characters from a map's keys.
 */
final class RuleSettingNames {

    private static final String INDEX = "(?:\\[\\d+]|\\.\\d+)";
    private static final Pattern IN_RULE = Pattern.compile("(?i)payonce\\.routing\\.rules" + INDEX + "\\.(.+)");
    private static final Pattern KNOWN = Pattern.compile("(?i)name|when|split.*|rescue[-_]?issuer[-_]?refused"
            + "|(order|best[-_]?of|when\\.currency|when\\.client)" + INDEX + "?"
            + "|when\\.((min|max)[-_]?amount|customer[-_]?present|metadata)");
    private static final Pattern METADATA_KEY = Pattern.compile("(?i)when\\.metadata([.\\[].*)");
    private static final Pattern KEY_THAT_BINDS = Pattern.compile("(\\.\\w[\\w-]*)+|\\.?\\[(?!\\d+])[^\\[\\]]+]");

    private RuleSettingNames() {}

    static void refuseUnknown(ConfigurableEnvironment environment) {
        for (PropertySource<?> source : environment.getPropertySources()) {
            if (source instanceof EnumerablePropertySource<?> names) {
                for (String name : names.getPropertyNames()) {
                    Matcher inRule = IN_RULE.matcher(name);
                    if (inRule.matches()) {
                        checkName(name, inRule.group(1));
                    }
                }
            }
        }
    }

    private static void checkName(String setting, String inRule) {
        Matcher key = METADATA_KEY.matcher(inRule);
        if (key.matches()) {
            check(
                    KEY_THAT_BINDS.matcher(key.group(1)).matches(),
                    setting,
                    "must be one key with one value. If the key has other characters than a to z, digits, _, - and .,"
                            + " write it as \"[the key]\"");
        } else {
            check(KNOWN.matcher(inRule).matches(), setting, "is not a known setting");
        }
    }
}
