# Payonce with its own PostgreSQL, one client (shop), one operator (admin) and one provider (main).
# No credential is built in: set the variables below in the environment or in a .env file, which git ignores.
services:
  payonce:
    build: .
    depends_on:
      postgres:
        condition: service_healthy
    ports:
      - "127.0.0.1:8080:8080"
    environment:
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres/payonce
      SPRING_DATASOURCE_USERNAME: payonce
      SPRING_DATASOURCE_PASSWORD: ${DATABASE_PASSWORD:?set it to a random value}
      PAYONCE_CLIENTS_SHOP_APIKEYS: ${SHOP_API_KEY:?set it to at least 16 random characters}
      PAYONCE_OPERATORS_ADMIN_PASSWORD: ${ADMIN_PASSWORD:?set it to at least 12 random characters}
      PAYONCE_OPERATORS_ADMIN_ROLE: admin
      # These are passed on only if set. Payonce names any that the provider's type needs and lacks.
      PAYONCE_PROVIDERS_MAIN_TYPE:
      PAYONCE_PROVIDERS_MAIN_BASEURL:
      PAYONCE_PROVIDERS_MAIN_APIKEY:
      PAYONCE_PROVIDERS_MAIN_WEBHOOKSECRETS:
      PAYONCE_PROVIDERS_MAIN_IDEMPOTENT:
      PAYONCE_PROVIDERS_MAIN_MERCHANTACCOUNT:
      PAYONCE_CLIENTS_SHOP_WEBHOOK_URL:
      PAYONCE_CLIENTS_SHOP_WEBHOOK_SECRET:
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Longer than a provider call, so that a stop leaves no payment in doubt.
    stop_grace_period: 45s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: payonce
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it to a random value}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that first sets up the database listens only on a socket.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=payonce"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
