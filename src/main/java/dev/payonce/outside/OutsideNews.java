package dev.payonce.outside;

import dev.payonce.machine.ProviderStatus;
import dev.payonce.provider.spi.OutsideOperation;

/**
 * One piece of news of an operation that was made at a provider.
 *
 * @param status only its state, its code and whether it was retried count
 * @param id the same whenever this news comes again
 * @param body what the timeline shows as its source
 */
public record OutsideNews(String provider, OutsideOperation operation, ProviderStatus status, String id, String body) {}
