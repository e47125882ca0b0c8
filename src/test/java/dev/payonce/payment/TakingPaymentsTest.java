package dev.payonce.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class TakingPaymentsTest {

    @AutoClose
    static final FakeProvider acme = new FakeProvider("acme");

    @AutoClose
    static final Service service = new Service(new Settings(TestDatabase.create()).provider(acme));

    final Api api = service.api();

    @Test
    void aPaymentSucceedsAndIsListed() {
        String token = Api.token("tok");
        var reply = api.pay(Api.payment("acme", token).put("order_id", token));

        assertThat(reply.status()).isEqualTo(201);
        assertThat(reply.text("status")).isEqualTo("SUCCEEDED");
        assertThat(acme.standing(token)).isOne();
        assertThat(api.get("/v1/payments?order_id=" + token).json().at("/data/0"))
                .isEqualTo(reply.json());
        assertThat(api.get("/v1/payments?status=succeeded").body()).contains(reply.id());
    }

    @Test
    void aPaymentWhoseAnswersAreAllLostIsReverted() {
        String token = Api.token("tok");
        acme.on(token, "charge", FakeProvider.LOST_ANSWER).on(token, "lookup", FakeProvider.status(500));

        var failed = api.reaches(api.start(Api.payment("acme", token)), "FAILED");

        assertThat(failed.text("failure/code")).isEqualTo("reverted");
        assertThat(acme.calls(token, "charge")).hasSize(3);
        assertThat(acme.standing(token)).isZero();
    }
}
