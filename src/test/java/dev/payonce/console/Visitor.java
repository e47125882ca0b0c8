package dev.payonce.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.Api.Reply;
import dev.payonce.testing.Settings;
import java.net.HttpCookie;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A browser with cookies and no JavaScript, which follows no redirect. */
public final class Visitor {

    private static final Pattern TOKEN = Pattern.compile("name=\"_csrf\" value=\"([^\"]+)\"");

    private final Api api;
    private final Map<String, String> cookies = new HashMap<>();

    Visitor(Api api) {
        this.api = api;
    }

    public static Visitor signedIn(Api api, String operator) {
        var visitor = new Visitor(api);
        assertThat(visitor.signIn(operator, "/console").header("Location")).endsWith("/console");
        return visitor;
    }

    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    Reply signIn(String operator, String next) {
        return submit("/console/login", "username", operator, "password", Settings.password(operator), "next", next);
    }

    Reply get(String path, String... headers) {
        return send("GET", path, null, headers);
    }

    /** The body of a page that must load. */
    public String page(String path) {
        Reply reply = get(path);
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        assertThat(reply.body()).as("a whole page").contains("</html>");
        return reply.body();
    }

    /** Posts a form with a valid CSRF token. Fields come in pairs of name and value. */
    public Reply submit(String path, String... fields) {
        return post(
                path,
                Stream.concat(Stream.of("_csrf", csrfToken()), Stream.of(fields))
                        .toArray(String[]::new));
    }

    /** Sends a file as the page's script does. */
    Reply upload(String path, String file) {
        return send("POST", path, file, "Content-Type", "application/octet-stream", "X-XSRF-TOKEN", csrfToken());
    }

    private String csrfToken() {
        Matcher token = TOKEN.matcher(page("/console/login"));
        assertThat(token.find()).isTrue();
        return token.group(1);
    }

    Reply post(String path, String... fields) {
        var form = new StringJoiner("&");
        for (int i = 0; i < fields.length; i += 2) {
            form.add(fields[i] + "=" + encode(fields[i + 1]));
        }
        return send("POST", path, form, "Content-Type", "application/x-www-form-urlencoded");
    }

    private Reply send(String method, String path, Object body, String... headers) {
        var jar = new StringJoiner("; ");
        cookies.forEach((name, value) -> jar.add(name + "=" + value));
        Stream<String> own = Stream.of("Authorization", "", "Cookie", jar.toString());
        Reply reply = api.send(
                method, path, body, Stream.concat(own, Stream.of(headers)).toArray(String[]::new));
        for (String header : reply.headers().allValues("Set-Cookie")) {
            HttpCookie.parse(header).forEach(cookie -> cookies.put(cookie.getName(), cookie.getValue()));
        }
        cookies.values().removeIf(String::isEmpty);
        return reply;
    }
}
