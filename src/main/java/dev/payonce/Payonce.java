package dev.payonce;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.scheduling.annotation.EnableScheduling;

/** The service's entry point. */
@SpringBootApplication
@ConfigurationPropertiesScan
@EnableScheduling
public class Payonce {

    public static void main(String[] args) {
        Heap.keepRoomy();
        SpringApplication.run(Payonce.class, args);
    }
}
