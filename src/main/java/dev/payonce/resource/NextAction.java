package dev.payonce.resource;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.payonce.machine.CustomerAction;
import dev.payonce.web.ApiJson;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the customer must do. It can hold a secret, so each reader is shown only what it needs. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record NextAction(
        @Schema(description = "`redirect` or `provider`") String type,

        @Schema(description = "For a redirect: where the customer must go. Operators see only its site") @Nullable
        String url,

        @Schema(description = "For the provider's browser component. Only the client's own API answers have it")
        @Nullable
        Map<String, Object> data) {

    private static final Pattern AFTER_SITE = Pattern.compile("(?<![:/])[/?#].*", Pattern.DOTALL);

    static NextAction forClient(CustomerAction action) {
        return action.data() == null
                ? forEvent(action)
                : new NextAction("provider", null, ApiJson.readObject(action.data()));
    }

    static NextAction forEvent(CustomerAction action) {
        return new NextAction(action.data() == null ? "redirect" : "provider", action.url(), null);
    }

    static NextAction forOperator(CustomerAction action) {
        return action.url() == null
                ? forEvent(action)
                : new NextAction("redirect", AFTER_SITE.matcher(action.url()).replaceFirst(""), null);
    }

    @Override
    public String toString() {
        return "NextAction[" + type + "]";
    }
}
