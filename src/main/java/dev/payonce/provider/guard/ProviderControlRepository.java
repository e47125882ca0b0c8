package dev.payonce.provider.guard;

import java.time.Instant;
import java.util.List;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

/** Each write is one statement outside any transaction, so that a frozen instance holds no lock. */
interface ProviderControlRepository extends Repository<ProviderControl, String> {

    @Query("from ProviderControl")
    List<ProviderControl> all();

    @NativeQuery("""
            insert into provider_control (provider, paused) values (:provider, :paused)
            on conflict (provider) do update set paused = excluded.paused
            returning provider""")
    String setPaused(String provider, boolean paused);

    @NativeQuery("""
            insert into provider_control as c (provider, held_until) values (:provider, :until)
            on conflict (provider) do update set held_until = greatest(c.held_until, excluded.held_until)
            returning provider""")
    String hold(String provider, Instant until);
}
