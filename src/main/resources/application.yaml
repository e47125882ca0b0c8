# docs/settings.md gives the reason for each value.
spring.config.activate.on-profile: "!local"
logging.structured.format.console: ecs
---
spring:
  application.name: payonce
  main.banner-mode: off
  threads.virtual.enabled: true
  datasource.hikari:
    maximum-pool-size: 10
    connection-timeout: 1500
    validation-timeout: 500
    exception-override-class-name: dev.payonce.database.ReadOnlyEviction
    data-source-properties:
      ApplicationName: payonce
      connectTimeout: 2
      socketTimeout: 3
      tcpKeepAlive: true
      logServerErrorDetail: false # the detail quotes rows, which hold tokens
  jpa:
    open-in-view: false
    hibernate.ddl-auto: validate
  mvc:
    publish-request-handled-events: false
    formcontent.filter.enabled: false
  servlet.multipart.enabled: false

server:
  servlet.session: # the console's
    tracking-modes: cookie
    cookie: {name: payonce_session, same-site: lax}
  tomcat:
    connection-timeout: 5s
    keep-alive-timeout: 75s
    max-keep-alive-requests: -1
    accept-count: 1000
    threads.max: 400 # Java 17 only

management:
  endpoints.web.exposure.include: health,info,prometheus
  endpoint.health:
    probes.enabled: true
    group.readiness.include: readinessState,database
  health.db.enabled: false
  otlp.metrics.export.enabled: false
  observations.enable.tasks.scheduled: false

springdoc:
  api-docs: {enabled: true, version: openapi_3_0}
  swagger-ui.enabled: true
  paths-to-match: /v1/**
  default-produces-media-type: application/json

resilience4j:
  circuitbreaker.configs.default:
    sliding-window-type: COUNT_BASED
    sliding-window-size: 50
    minimum-number-of-calls: 20
    failure-rate-threshold: 50
    slow-call-duration-threshold: 1h # the call's own deadline decides what is too slow
    wait-duration-in-open-state: 10s
    automatic-transition-from-open-to-half-open-enabled: true
    permitted-number-of-calls-in-half-open-state: 5
    max-wait-duration-in-half-open-state: 2m
    transition-to-state-after-wait-duration: CLOSED
  bulkhead.configs:
    default.max-concurrent-calls: 200
    recovery.max-concurrent-calls: 20
