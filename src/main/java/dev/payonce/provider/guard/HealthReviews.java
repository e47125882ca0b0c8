package dev.payonce.provider.guard;

import dev.payonce.background.Background;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps each provider's health up to date, off the threads that make its calls. */
@Component
final class HealthReviews {

    private final Providers providers;
    private final Background background;

    HealthReviews(Providers providers, Background background) {
        this.providers = providers;
        this.background = background;
    }

    @Scheduled(fixedDelay = 50)
    void review() {
        providers.all().forEach(provider -> provider.reviewHealth(background::run));
    }
}
