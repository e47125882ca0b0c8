package dev.payonce.console;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Erasing;
import dev.payonce.testing.SharedService;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class ErasuresPageTest extends SharedService {

    private static final String PATH = "/console/erasures";

    private final String email = token + "@shop.example";

    @Test
    void itSaysHowManyPaymentsItConcernsAndErasesNoMoreThanThat() {
        Visitor admin = Visitor.signedIn(api, "admin");
        String first = pay();

        assertThat(admin.submit(PATH, "by", "EMAIL", "value", email).body())
                .contains("from 1 payment?", "cannot be undone");
        assertThat(admin.submit(PATH, "by", "EMAIL", "value", email, "confirmed", "1 0")
                        .body())
                .contains("Reason is required");
        pay();
        assertThat(admin.submit(PATH, "by", "EMAIL", "value", email, "confirmed", "1 0", "reason", key)
                        .body())
                .contains("has changed", "from 2 payments?", key);
        assertThat(service.stored(first).origin().isErased()).isFalse();

        assertThat(admin.submit(PATH, "by", "EMAIL", "value", email, "confirmed", "2 0", "reason", "<b>" + key)
                        .header("Location"))
                .endsWith(PATH);

        assertThat(admin.page(PATH))
                .contains("Began to erase the person from 2 payments", "&lt;b&gt;" + key)
                .doesNotContain(email);
        eventually(() -> assertThat(new Erasing(service).columnsWith(email)).isEmpty());
        assertThat(admin.submit(PATH, "by", "EMAIL", "value", email).body()).contains("Nothing to erase");
        assertThat(admin.page("/console/payments/" + first)).contains("was erased");
    }

    @Test
    void onlyAnAdminErasesAndAMistakeIsNamed() {
        Visitor support = Visitor.signedIn(api, "support");

        assertThat(support.page(PATH)).doesNotContain("find-person");
        assertThat(support.submit(PATH, "by", "EMAIL", "value", email).status()).isEqualTo(403);
        assertThat(Visitor.signedIn(api, "admin")
                        .submit(PATH, "by", "PAYMENT_ID", "value", "order-7")
                        .body())
                .contains("Payment id must be", "order-7");
    }

    private String pay() {
        ObjectNode request = payment();
        request.putObject("shopper").put("email", email);
        return api.pay(request).id();
    }
}
