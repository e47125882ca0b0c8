package dev.payonce.local;

import java.nio.file.Path;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.annotation.Profile;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Prints where everything is, and a first payment to paste. */
@Component
@Profile("local")
final class StartupMessage {

    private static final String TEXT = """

            Payonce is ready, with a sandbox provider. No real money moves.

              API        {url}/v1/payments       API key: sk_local
              API docs   {url}/swagger-ui.html
              Console    {url}/console           login: admin / admin
              Data       {folder}
              Database   {database}

            Take a payment:

              curl {url}/v1/payments \\
                -H 'Authorization: Bearer sk_local' -H 'Idempotency-Key: first-payment' \\
                -H 'Content-Type: application/json' \\
                -d '{"amount": 1999, "currency": "EUR", "payment_method": "tok_ok"}'

            Then try tok_timeout with a new key. docs/sandbox.md lists every token.
            """;

    private final String text;

    StartupMessage(
            @Value("${payonce.local.url}") String url,
            @Value("${payonce.local.folder}") String folder,
            EmbeddedDatabase database) {
        text = TEXT.replace("{url}", url)
                .replace("{database}", database.getJdbcUrl())
                .replace("{folder}", Path.of(folder).toAbsolutePath().toString());
    }

    /** Not logged, so that the command can be pasted whatever the log format. */
    @EventListener(ApplicationReadyEvent.class)
    void print() {
        System.out.println(text);
    }
}
