# Settings that are not secret. Each key of the Secret `payonce` is one more setting.
spring:
  config.import: configtree:/run/secrets/payonce/
  datasource:
    url: jdbc:postgresql://postgres/payonce
    username: payonce
server.forward-headers-strategy: native
