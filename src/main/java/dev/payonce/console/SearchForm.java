package dev.payonce.console;

import dev.payonce.operation.store.PaymentSearch.Criteria;
import dev.payonce.web.Texts;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriComponentsBuilder;

/** The search form, as it comes in a query string. */
record SearchForm(
        @Nullable String q,
        @Nullable String status,
        @Nullable String provider,
        @Nullable String client,
        @Nullable Boolean attention,
        @Nullable String cursor) {

    Criteria criteria() {
        return new Criteria(
                Texts.parameter("client", client),
                Texts.parameter("provider", provider),
                Criteria.status(status),
                null,
                Boolean.TRUE.equals(attention),
                Texts.parameter("q", q == null ? null : q.strip())); // pasted ids bring white space along
    }

    public boolean narrowed() {
        return !criteria().equals(new Criteria(null, null, null, null, false, null));
    }

    /** The same search at another path or page. */
    String at(String path, @Nullable String page) {
        var link = UriComponentsBuilder.fromPath(path);
        add(link, "q", q);
        add(link, "status", status);
        add(link, "provider", provider);
        add(link, "client", client);
        add(link, "attention", Boolean.TRUE.equals(attention) ? "true" : null);
        add(link, "cursor", page);
        return link.build().toUriString();
    }

    private static void add(UriComponentsBuilder link, String name, @Nullable String value) {
        if (value != null && !value.isEmpty()) {
            link.queryParam(name, URLEncoder.encode(value, StandardCharsets.UTF_8));
        }
    }
}
