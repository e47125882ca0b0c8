package dev.payonce.session;

import dev.payonce.access.Operators;
import dev.payonce.sso.SingleSignOn;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.boot.context.properties.PropertyMapper;
import org.springframework.boot.web.server.Cookie;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.session.web.http.CookieHttpSessionIdResolver;
import org.springframework.session.web.http.DefaultCookieSerializer;

/** Applies {@code server.servlet.session}. No filter here is a bean, or it would run on every request of the API too. */
@Configuration(proxyBeanMethods = false)
class SessionSetup {

    @Bean
    SessionStore sessionStore(DataSource database, ServerProperties server) {
        Duration idle = server.getServlet().getSession().getTimeout();
        return new SessionStore(database, idle == null || idle.toSeconds() <= 0 ? Login.LONGEST : idle);
    }

    @Bean
    Logins logins(
            SessionStore store, ServerProperties server, Operators operators, Optional<SingleSignOn> sso, Clock clock) {
        Cookie settings = server.getServlet().getSession().getCookie();
        var cookie = new DefaultCookieSerializer();
        cookie.setUseBase64Encoding(false);
        PropertyMapper map = PropertyMapper.get();
        map.from(settings::getName).to(cookie::setCookieName);
        map.from(settings::getDomain).to(cookie::setDomainName);
        map.from(settings::getPath).to(cookie::setCookiePath);
        map.from(settings::getSecure).to(cookie::setUseSecureCookie);
        map.from(settings::getMaxAge).asInt(Duration::toSeconds).to(cookie::setCookieMaxAge);
        map.from(settings::getSameSite).as(Cookie.SameSite::attributeValue).to(cookie::setSameSite);
        var ids = new CookieHttpSessionIdResolver();
        ids.setCookieSerializer(cookie);
        return new Logins(
                store,
                ids,
                name -> SingleSignOn.isItsOperator(name)
                        ? sso.map(SingleSignOn::grounds).orElse(null)
                        : operators.groundsOf(name),
                clock);
    }
}
