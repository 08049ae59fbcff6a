name: fero

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    environment:
      FERO_DATABASE_URL: postgresql://fero:${POSTGRES_PASSWORD:-fero}@postgres/fero
      FERO_REDIS_URL: redis://redis
      # These come from the shell or from .env, if they are set there.
      FERO_SIGNING_KEY:
      FERO_OLD_PUBLIC_KEYS:
      FERO_POOL_SIZE:
      FERO_TRUSTED_PROXIES:
      FERO_RATE_LIMITS:
      FERO_WEBHOOK_NETWORKS:
      FERO_LOG_REQUESTS:
      FERO_METRICS_TOKEN:
    ports:
      # Docker's published ports bypass a host's firewall, so only this host may connect by default.
      - "${FERO_HOST:-127.0.0.1}:${FERO_PORT:-8000}:8000"
    volumes:
      - signing-key:/data
    # The app's own health check, on /readyz, is in the Dockerfile.
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  postgres:
    image: postgres:18
    restart: unless-stopped
    command: ["postgres", "-c", "max_connections=200"]
    shm_size: 256mb
    environment:
      POSTGRES_USER: fero
      # Read only when the volume is new. It also goes into a URL, so keep to letters and digits.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-fero}
    volumes:
      # Since 18 the image keeps its data here, and refuses a volume on /var/lib/postgresql/data.
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the temporary server that sets up a new volume answers on the socket.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=fero"]
      interval: 2s
      timeout: 5s
      retries: 30

  redis:
    image: redis:8
    restart: unless-stopped
    # Redis only carries messages, and whatever it loses is read again from Postgres.
    command: ["redis-server", "--save", "", "--appendonly", "no"]
    healthcheck:
      test: ["CMD", "redis-cli", "-e", "ping"]
      interval: 2s
      timeout: 5s
      retries: 30

volumes:
  postgres:
  signing-key:
