package dev.payonce.openapi;

import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.Paths;
import java.util.List;
import java.util.TreeMap;
import org.springframework.util.StringUtils;

/** Describes a method that serves every kind of follow-up as three calls: {@code getFollowUp} as {@code getRefund}, and so on. */
final class FollowUpCalls {

    private static final String KINDS = "kinds";
    private static final String ID = "followUpId";

    private FollowUpCalls() {}

    static Paths oneForEachKind(Paths found) {
        var items = new TreeMap<String, PathItem>();
        found.forEach((path, item) -> item.readOperationsMap().forEach((method, call) -> {
            if (!path.contains("{" + KINDS + "}")) {
                items.computeIfAbsent(path, first -> new PathItem()).operation(method, call);
                return;
            }
            for (String kind : List.of("refund", "capture", "cancellation")) {
                String own = path.replace("{" + KINDS + "}", kind + "s").replace(ID, kind + "Id");
                items.computeIfAbsent(own, first -> new PathItem()).operation(method, forKind(call, kind));
            }
        }));
        var paths = new Paths();
        paths.putAll(items);
        return paths;
    }

    private static Operation forKind(Operation shared, String kind) {
        Operation call = Json.mapper().convertValue(Json.mapper().valueToTree(shared), Operation.class);
        call.operationId(call.getOperationId().replace("FollowUp", StringUtils.capitalize(kind)))
                .summary(call.getSummary().replace("follow-up", kind));
        call.getParameters().removeIf(parameter -> KINDS.equals(parameter.getName()));
        call.getParameters().stream()
                .filter(parameter -> ID.equals(parameter.getName()))
                .forEach(parameter -> parameter.setName(kind + "Id"));
        return call;
    }
}
