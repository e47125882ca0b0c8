package dev.payonce.ops;

import dev.payonce.audit.AuditContext;
import dev.payonce.settlement.Report;
import dev.payonce.settlement.ReportImports;
import dev.payonce.web.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Takes a request whose body is a settlement report. Errors are {@link Problem}s. */
@Component
public final class ReportUploads {

    static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    /** The bytes show what the file is. But no page on another site can send these types, as it can plain text or a form. */
    private static final List<String> TYPES = List.of(
            "text/csv", "text/tab-separated-values", XLSX, "application/vnd.ms-excel", "application/octet-stream");

    private final ReportImports imports;

    ReportUploads(ReportImports imports) {
        this.imports = imports;
    }

    public Report take(String provider, @Nullable String fileName, @Nullable String reason, HttpServletRequest request)
            throws IOException {
        var audit = new AuditContext(request.getRemoteUser(), reason);
        String type = String.valueOf(request.getContentType()).split(";", 2)[0];
        if (!TYPES.contains(type.strip().toLowerCase(Locale.ROOT))) {
            throw new Problem(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    "unsupported_media_type",
                    "Send the file itself as the body, not in a form, with one of these as Content-Type: "
                            + String.join(", ", TYPES) + ".");
        }
        return imports.upload(provider, request.getInputStream(), request.getContentLengthLong(), fileName, audit);
    }
}
