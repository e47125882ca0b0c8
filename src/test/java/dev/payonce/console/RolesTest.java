package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.web.bind.annotation.RequestMethod.GET;
import static org.springframework.web.bind.annotation.RequestMethod.POST;

import dev.payonce.access.Role;
import dev.payonce.testing.Api;
import dev.payonce.testing.SharedService;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** The roles of docs/access.md, on every path of the operator API and the console. No call names anything that exists. */
class RolesTest extends SharedService {

    private static final Pattern VARIABLE = Pattern.compile("\\{\\w+(?::([^}]+))?}");

    private record Call(RequestMethod method, String path) {

        boolean isPage() {
            return path.startsWith("/console");
        }

        /** A page that only confirms an action needs that action's role. */
        Role leastRole() {
            if (path.matches("/console/payments/none/(refund|capture|cancel)")
                    || (method == POST && path.matches("/v1/ops/payments/none/(refunds|captures|cancellations)"))) {
                return Role.SUPPORT;
            }
            return method == GET && !path.matches("/console/actions/.*|.*/keys") ? Role.VIEWER : Role.ADMIN;
        }

        Api.Reply by(Visitor visitor, String authorization) {
            if (isPage()) {
                // The filter keeps it off other tests' payments, of which one cannot be read.
                return method == GET ? visitor.get(path + "?client=unhooked") : visitor.submit(path);
            }
            return method == GET
                    ? api.get(path + "?client=unhooked", "Authorization", authorization)
                    : api.post(path, "{}", "Authorization", authorization);
        }
    }

    /** One at a time, because an instance runs only two exports at once. */
    @Execution(ExecutionMode.SAME_THREAD)
    @ParameterizedTest
    @EnumSource
    void aRoleIsRefusedJustWhatNeedsAHigherOne(Role role) {
        String operator = role.name().toLowerCase(Locale.ROOT);
        var visitor = Visitor.signedIn(api, operator);

        assertThat(calls()).allSatisfy(call -> {
            int status = call.by(visitor, Api.basic(operator)).status();
            if (role.compareTo(call.leastRole()) < 0) {
                assertThat(status).isEqualTo(403);
            } else {
                assertThat(status).isIn(200, 400, 404, 415);
            }
        });
    }

    @Test
    void aClientOrAStrangerIsAskedToSignIn() {
        var stranger = new Visitor(api);

        assertThat(calls()).allSatisfy(call -> {
            Api.Reply reply = call.by(stranger, Api.bearer("shop"));
            assertThat(reply.status() + " " + reply.header("Location"))
                    .matches(call.isPage() ? "302 .*/console/login\\?.*" : "401 ");
        });
    }

    private static List<Call> calls() {
        List<Call> calls = service
                .bean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .keySet()
                .stream()
                .flatMap(mapping -> mapping.getPatternValues().stream()
                        .filter(pattern ->
                                pattern.matches("/v1/ops/.*|/console(?!/(login|logout|sso|errors|\\{page)).*"))
                        .flatMap(RolesTest::paths)
                        .flatMap(path -> {
                            var methods = mapping.getMethodsCondition().getMethods();
                            assertThat(methods).as(path).isNotEmpty().isSubsetOf(GET, POST);
                            return methods.stream().map(method -> new Call(method, path));
                        }))
                .toList();
        assertThat(calls).contains(new Call(POST, "/console/payments/none/cancel"), new Call(POST, "/v1/ops/erasures"));
        return calls;
    }

    private static Stream<String> paths(String pattern) {
        Matcher variable = VARIABLE.matcher(pattern);
        if (!variable.find()) {
            return Stream.of(pattern);
        }
        String values = variable.group(1) == null ? "none" : variable.group(1);
        return Stream.of(values.split("\\|", -1)).flatMap(value -> paths(variable.replaceFirst(value)));
    }
}
