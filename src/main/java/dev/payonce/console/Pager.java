package dev.payonce.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.web.Page;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URLEncoder;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.ui.Model;

/** Links the pages of a list, with the filters that it was asked for. */
final class Pager {

    private static final Set<String> NO_FILTERS = Set.of("cursor", "jump");

    private Pager() {}

    /** Returns the view. A later page that has been emptied would pass for an empty list, so it leads back to the first. */
    static String show(String view, Page<?> found, Model page, HttpServletRequest request) {
        String cursor = request.getParameter("cursor");
        boolean later = cursor != null && !cursor.isEmpty();
        if (later && found.data().isEmpty()) {
            return "redirect:" + address(request, null);
        }
        page.addAttribute("firstPage", later ? address(request, null) : null)
                .addAttribute("nextPage", found.nextCursor() == null ? null : address(request, found.nextCursor()));
        return view;
    }

    private static String address(HttpServletRequest request, @Nullable String cursor) {
        var query = new StringJoiner("&", "?", "").setEmptyValue("");
        request.getParameterMap().forEach((name, values) -> {
            if (!NO_FILTERS.contains(name) && !values[0].isEmpty()) {
                query.add(URLEncoder.encode(name, UTF_8) + "=" + URLEncoder.encode(values[0], UTF_8));
            }
        });
        if (cursor != null) {
            query.add("cursor=" + URLEncoder.encode(cursor, UTF_8));
        }
        return request.getRequestURI().substring(request.getContextPath().length()) + query;
    }
}
