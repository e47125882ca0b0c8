package dev.payonce.console;

import dev.payonce.audit.AuditLog;
import dev.payonce.audit.Intervention;
import dev.payonce.web.Page;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Every action of every operator. */
@Controller
final class AuditPage {

    private static final String PATH = "/console/audit";

    private final AuditLog log;

    AuditPage(AuditLog log) {
        this.log = log;
    }

    @GetMapping(PATH)
    String show(
            @RequestParam @Nullable String actor,
            @RequestParam @Nullable String action,
            @RequestParam @Nullable String subject,
            @RequestParam @Nullable String cursor,
            Model page,
            HttpServletRequest request) {
        var filter = AuditLog.Filter.parse(actor, action, subject);
        Page<Intervention> found = log.list(filter, cursor, SearchPage.PAGE_SIZE);
        page.addAttribute("actions", found.data())
                .addAttribute("filter", filter)
                .addAttribute("kinds", log.actions());
        return Pager.show("console/audit", found, page, request);
    }
}
