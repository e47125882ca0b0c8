package dev.payonce.engine;

import dev.payonce.machine.Machine;
import dev.payonce.provider.guard.Providers;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class MachineSetup {

    @Bean
    Machine machine(Providers providers) {
        return new Machine(providers);
    }
}
