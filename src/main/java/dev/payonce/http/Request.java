package dev.payonce.http;

import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One outgoing request. A null body makes it a GET, any other a POST. */
public record Request(
        URI uri, Map<String, String> headers, @Nullable String body) {

    public static Request get(URI uri, Map<String, String> headers) {
        return new Request(uri, headers, null);
    }

    /** The headers must name the content type. */
    public static Request post(URI uri, Map<String, String> headers, String body) {
        return new Request(uri, headers, body);
    }

    public String method() {
        return body == null ? "GET" : "POST";
    }

    /** Leaves out the headers, query and body, which hold secrets and tokens. */
    @Override
    public String toString() {
        String authority = String.valueOf(uri.getRawAuthority());
        return method() + " " + uri.getScheme() + "://" + authority.substring(authority.indexOf('@') + 1)
                + uri.getRawPath();
    }
}
