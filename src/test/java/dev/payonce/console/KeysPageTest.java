package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api.Reply;
import dev.payonce.testing.SharedService;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class KeysPageTest extends SharedService {

    private static final String MAKE = "/console/actions/clients/shop/keys";

    @Test
    void anAdminMakesAKeySeesItOnceAndRevokesIt() {
        Visitor admin = Visitor.signedIn(api, "admin");
        String name = "<b>" + token;
        String shownName = "&lt;b&gt;" + token;

        String secret =
                first("payonce_[0-9a-f]{48}", admin.submit(MAKE, "name", name).body());
        Reply again = admin.submit(MAKE, "name", name);
        String payment = api.pay(payment(), "Authorization", "Bearer " + secret).id();

        assertThat(again.status()).isEqualTo(409);
        assertThat(again.body()).contains("already has a key of this name").doesNotContain(secret);
        assertThat(admin.page("/console/keys"))
                .contains(shownName, "From the settings")
                .doesNotContain(secret);
        api.post("/v1/payments/" + payment + "/refunds", "{}", "Authorization", "Bearer " + secret)
                .id();
        String page = admin.page("/console/payments/" + payment);
        assertThat(page).contains("<dd>" + shownName, "with the key " + shownName);

        String revoke = MAKE + "/" + first("key_[0-9a-f]{16}", page) + "/revoke";
        assertThat(admin.submit(revoke, "reason", " ").status()).isEqualTo(400);
        assertThat(admin.submit(revoke, "reason", "leaked").status()).isEqualTo(302);
        assertThat(admin.page("/console/keys")).contains("Revoked key_").doesNotContain(revoke);
        assertThat(api.pay(payment(), "Authorization", "Bearer " + secret).status())
                .isEqualTo(401);
    }

    @Test
    void nobodyElseSeesThePage() {
        Visitor support = Visitor.signedIn(api, "support");

        assertThat(support.page("/console")).doesNotContain("/console/keys");
        assertThat(support.get("/console/keys").status()).isEqualTo(403);
        assertThat(support.submit(MAKE, "name", token).status()).isEqualTo(403);
    }

    private static String first(String pattern, String page) {
        return Pattern.compile(pattern)
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }
}
