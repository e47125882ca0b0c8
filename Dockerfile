FROM eclipse-temurin:25-jdk AS build
WORKDIR /build
COPY mvnw pom.xml ./
COPY .mvn .mvn
COPY src/main src/main
RUN ./mvnw -B -ntp -Dquick -Dmaven.test.skip=true package

FROM eclipse-temurin:25-jre
RUN useradd --system --uid 10001 --no-create-home payonce
WORKDIR /app
COPY --from=build /build/target/payonce.jar ./
USER 10001
EXPOSE 8080
# Java is the first process, so it gets SIGTERM and finishes its calls in flight.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=70", "-XX:+ExitOnOutOfMemoryError", "-jar", "payonce.jar"]
