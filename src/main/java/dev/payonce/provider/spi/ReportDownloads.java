package dev.payonce.provider.spi;

import dev.payonce.http.Request;
import java.util.List;

/** Report files that a provider announces by webhook. Payonce downloads each, and imports it as if it were uploaded. */
public interface ReportDownloads {

    /** The names of the files that a verified webhook announces in its signed fields, and that the adapter can read. */
    List<String> announcedIn(String body);

    /** The request for a file. It carries a secret, so build its address from the settings, never from a webhook. */
    Request download(String name);
}
