package dev.payonce.provider.adyen;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.http.Request;
import dev.payonce.provider.spi.ProviderContext;
import dev.payonce.provider.spi.ReportDownloads;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.web.util.UriUtils;
import tools.jackson.databind.json.JsonMapper;

/** The reports that REPORT_AVAILABLE announces. Its {@code reason} holds an address, but unsigned, so that is never used. */
final class AdyenDownloads implements ReportDownloads {

    private static final String EVENT = "REPORT_AVAILABLE";

    /** Adyen announces every kind of report, in every format. */
    private static final Pattern READABLE =
            Pattern.compile("(settlement_detail|payments_accounting)_report[\\w-]{0,150}\\.(csv|tsv|xlsx)");

    private final String merchant;
    private final String folder;
    private final Map<String, String> headers;

    AdyenDownloads(String merchant, AdyenAdapterFactory.Reports settings, ProviderContext context) {
        this.merchant = merchant;
        this.folder = context.url("reports.base-url", settings.baseUrl()) + "/reports/download/MerchantAccount/"
                + UriUtils.encodePathSegment(merchant, UTF_8) + "/";
        this.headers = Map.of("X-API-Key", context.required("reports.api-key", settings.apiKey()));
    }

    @Override
    public List<String> announcedIn(String body) {
        if (!body.contains(EVENT)) {
            return List.of();
        }
        return JsonMapper.shared()
                .readTree(body)
                .path("notificationItems")
                .valueStream()
                .map(entry -> entry.path("NotificationRequestItem"))
                .filter(item -> EVENT.equals(item.path("eventCode").stringValue("")))
                .filter(item -> merchant.equals(item.path("merchantAccountCode").stringValue("")))
                .filter(item -> item.path("success").asBoolean(false))
                .map(item -> item.path("pspReference").stringValue(""))
                .filter(READABLE.asMatchPredicate())
                .toList();
    }

    @Override
    public Request download(String name) {
        return Request.get(URI.create(folder + name), headers);
    }
}
