package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.web.MockFilterChain;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class SessionLimitTest {

    @ParameterizedTest
    @CsvSource({"PT11H59M, true", "PT12H1S, false"})
    void aSessionEndsTwelveHoursAfterItsLogin(Duration age, boolean lives) throws Exception {
        Clock login = Clock.fixed(Instant.EPOCH, ZoneOffset.UTC);
        var request = new MockHttpServletRequest();
        new SessionLimit(login).start(request.getSession());

        new SessionLimit(Clock.offset(login, age))
                .doFilter(request, new MockHttpServletResponse(), new MockFilterChain());

        assertThat(request.getSession(false) != null).isEqualTo(lives);
    }
}
