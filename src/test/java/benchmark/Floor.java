package benchmark;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.payonce.Heap;
import java.io.IOException;
import java.net.URI;
import java.util.Locale;
import javax.sql.DataSource;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.http.converter.autoconfigure.HttpMessageConvertersAutoConfiguration;
import org.springframework.boot.jackson.autoconfigure.JacksonAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.boot.tomcat.autoconfigure.servlet.TomcatServletWebServerAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.DispatcherServletAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.WebMvcAutoConfiguration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The least that a durable payment endpoint can do: commit, call, commit. No security, metrics, guards or events. */
@RestController
@ImportAutoConfiguration({
    TomcatServletWebServerAutoConfiguration.class,
    DispatcherServletAutoConfiguration.class,
    WebMvcAutoConfiguration.class,
    JacksonAutoConfiguration.class,
    HttpMessageConvertersAutoConfiguration.class,
    DataSourceAutoConfiguration.class
})
public class Floor {

    private static final JsonMapper JSON = JsonMapper.shared();

    private final JdbcClient jdbc;
    private final URI charges;
    private final CloseableHttpClient http =
            HttpClients.createMinimal(PoolingHttpClientConnectionManagerBuilder.create()
                    .setMaxConnTotal(200)
                    .setMaxConnPerRoute(200)
                    .build());

    record Request(
            long amount,
            String currency,
            @JsonProperty("payment_method") String paymentMethod) {}

    record Charge(long id, String reference, long amount, String currency, String paymentMethod) {}

    record Payment(long id, String status, long amount, String currency) {}

    Floor(DataSource pool, @Value("${provider}") String provider) {
        this.jdbc = JdbcClient.create(pool);
        this.charges = URI.create(provider + "/charges");
        jdbc.sql("""
                create table payment (id bigint generated always as identity primary key, idempotency_key text not null unique,
                    amount bigint not null, currency text not null, status text not null, provider_id text)""").update();
    }

    public static void main(String[] arguments) {
        Heap.keepRoomy();
        SpringApplication.run(Floor.class, arguments);
    }

    @GetMapping("/actuator/health/readiness")
    String ready() {
        return "ready";
    }

    @PostMapping("/v1/payments")
    Payment pay(@RequestHeader("Idempotency-Key") String key, @RequestBody Request request) throws IOException {
        long id = jdbc.sql(
                        "insert into payment (idempotency_key, amount, currency, status) values (?, ?, ?, 'PENDING') returning id")
                .params(key, request.amount(), request.currency())
                .query(Long.class)
                .single();
        var post = new HttpPost(charges);
        var charge = new Charge(id, key, request.amount(), request.currency(), request.paymentMethod());
        post.setEntity(new StringEntity(JSON.writeValueAsString(charge), ContentType.APPLICATION_JSON));
        JsonNode answer = http.execute(
                post, response -> JSON.readTree(response.getEntity().getContent()));
        String status = answer.path("status").asString().toUpperCase(Locale.ROOT);
        jdbc.sql("update payment set status = ?, provider_id = ? where id = ?")
                .params(status, answer.path("id").asString(), id)
                .update();
        return new Payment(id, status, request.amount(), request.currency());
    }
}
