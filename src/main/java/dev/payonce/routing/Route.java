package dev.payonce.routing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a payment goes.
 *
 * @param rule null if none applied
 * @param reason one sentence for clients and operators, so it holds no fees and no figures of other clients
 * @param providers best first; the rest are fallbacks
 * @param rescuesIssuerRefused whether the payment may also move on after an {@code issuer_refused} decline
 */
public record Route(@Nullable String rule, String reason, List<String> providers, boolean rescuesIssuerRefused) {}
