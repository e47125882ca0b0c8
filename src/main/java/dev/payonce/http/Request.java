package dev.payonce.http;

import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One outgoing request. */
public record Request(
        String method,
        URI uri,
        Map<String, String> headers,
        @Nullable String body) {

    public static Request get(URI uri, Map<String, String> headers) {
        return new Request("GET", uri, headers, null);
    }

    /** The headers must name the content type. */
    public static Request post(URI uri, Map<String, String> headers, String body) {
        return new Request("POST", uri, headers, body);
    }

    public static Request delete(URI uri, Map<String, String> headers) {
        return new Request("DELETE", uri, headers, null);
    }

    /** Leaves out the headers, query and body, which hold secrets and tokens. */
    @Override
    public String toString() {
        String authority = String.valueOf(uri.getRawAuthority());
        return method() + " " + uri.getScheme() + "://" + authority.substring(authority.indexOf('@') + 1)
                + uri.getRawPath();
    }
}
