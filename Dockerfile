FROM eclipse-temurin:25-jdk AS build
WORKDIR /build
COPY mvnw pom.xml ./
COPY .mvn .mvn
COPY src/main src/main
RUN ./mvnw -B -ntp -Dquick -Dmaven.test.skip=true package

FROM eclipse-temurin:25-jre AS runtime
RUN useradd --system --uid 10001 --no-create-home payonce
WORKDIR /app

# One start on the embedded database fills Java's ahead-of-time cache. It needs the jar unpacked, and the Java that will use it.
FROM runtime AS training
COPY --from=build /build/target/payonce.jar /tmp/
RUN chown 10001 /app
USER 10001
RUN java -Djarmode=tools -jar /tmp/payonce.jar extract --destination . \
    && java -XX:AOTCacheOutput=payonce.aot -Dspring.context.exit=onRefresh -jar payonce.jar \
        --spring.profiles.active=local --payonce.local.folder=/tmp/training

FROM runtime
COPY --from=training --chown=0:0 /app ./
USER 10001
EXPOSE 8080
# Java is the first process, so it gets SIGTERM and finishes its calls in flight.
ENTRYPOINT ["java", "-XX:AOTCache=payonce.aot", "-XX:MaxRAMPercentage=70", "-XX:+ExitOnOutOfMemoryError", "-jar", "payonce.jar"]
