package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.TAB;

import dev.payonce.testing.Api;
import dev.payonce.testing.Settings;
import dev.payonce.testing.SharedService;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** In Chromium: no form or button goes dead because its operator has signed out or in elsewhere. */
class OlderTabsTest extends SharedService {

    private static final String KEYS = "/console/keys";

    @AutoClose
    private final Browser browser = new Browser();

    /** One journey, since a browser takes long to start. */
    @Test
    void anOlderTabWorksOrLeadsToTheLoginAndBack() {
        browser.open(api.url(KEYS));
        signIn();
        openForm();
        String older = browser.newTab(api.url(KEYS));
        signOut();
        signIn();

        String newer = browser.switchTo(older);
        browser.click("#name");
        browser.press(token, ENTER);
        browser.sees("#new-key", "payonce_");
        signOut();

        // A button, with the session gone.
        browser.switchTo(newer);
        browser.open(api.url(KEYS));
        signIn();
        browser.switchTo(older);
        browser.open(api.url(KEYS));
        signOut();
        browser.switchTo(newer);
        browser.click("#make-shop");
        signIn();

        // A form, with the session gone. Without the token's cookie it is as after a restart of the browser.
        openForm();
        browser.forget("payonce_session");
        browser.forget("payonce_csrf");
        browser.press(key, ENTER);
        browser.sees("[role=alert].notice", "nothing was changed");
        signIn();
        browser.sees("h1", "API keys");
        assertThat(api.get("/v1/ops/clients/shop/keys", "Authorization", Api.basic("admin"))
                        .each("name"))
                .contains(token)
                .doesNotContain(key);

        // A login form and a sign-out button whose token is gone.
        browser.switchTo(older);
        typeLogin();
        browser.sees("[role=alert].notice", "out of date");
        signIn();
        browser.forget("payonce_csrf");
        signOut();
        browser.open(api.url(KEYS));
        assertThat(browser.url()).contains("/console/login");
    }

    private void openForm() {
        browser.click("#make-shop");
        browser.focusIsOn("#name");
    }

    private void typeLogin() {
        browser.click("#username");
        browser.press("admin", TAB, Settings.password("admin"), ENTER);
    }

    private void signIn() {
        typeLogin();
        browser.sees(".who", "admin");
    }

    private void signOut() {
        browser.click("#sign-out");
        browser.sees("main", "You are signed out.");
        assertThat(browser.count(".who")).isZero();
    }
}
