package dev.payonce.console;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;

/** The way to the login form, and from there back to the page that was wanted. */
final class LoginRedirects {

    static final String LOGIN = "/console/login";

    private static final Pattern OWN_PAGE = Pattern.compile("/console(/[\\w/-]*(\\.csv)?)?(\\?[!-~]*)?");

    private LoginRedirects() {}

    /** A script gets a status: it would follow a redirect, and show the login form inside the page. */
    static void askToSignIn(HttpServletRequest request, HttpServletResponse response, boolean databaseUnavailable)
            throws IOException {
        if (request.getHeader("HX-Request") != null) {
            response.setStatus(
                    databaseUnavailable
                            ? HttpServletResponse.SC_SERVICE_UNAVAILABLE
                            : HttpServletResponse.SC_UNAUTHORIZED);
            return;
        }
        boolean isForm = HttpMethod.POST.matches(request.getMethod());
        String notice = databaseUnavailable ? "&unavailable" : isForm ? "&ended" : "";
        redirect(request, response, login(isForm ? pageOfForm(request) : PageAttributes.address(request)) + notice);
    }

    /** Back to the login form that was just sent, with a notice that its template knows. */
    static void askAgain(HttpServletRequest request, HttpServletResponse response, String notice) throws IOException {
        redirect(request, response, login(request.getParameter("next")) + "&" + notice);
    }

    static void letIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        redirect(request, response, ownPage(request.getParameter("next")));
    }

    /** So that no link can make the login lead to another site. */
    static String ownPage(@Nullable String address) {
        return address != null
                        && address.length() < 2000
                        && OWN_PAGE.matcher(address).matches()
                ? address
                : "/console";
    }

    /** The address that a form is sent to may not be a page. */
    private static String pageOfForm(HttpServletRequest request) {
        return Objects.toString(request.getHeader(HttpHeaders.REFERER), "")
                .replaceFirst("^https?://[^/]+" + Pattern.quote(request.getContextPath()), "");
    }

    private static String login(@Nullable String next) {
        return LOGIN + "?next=" + URLEncoder.encode(ownPage(next), StandardCharsets.UTF_8);
    }

    private static void redirect(HttpServletRequest request, HttpServletResponse response, String address)
            throws IOException {
        response.sendRedirect(request.getContextPath() + address);
    }
}
