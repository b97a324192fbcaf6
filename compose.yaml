services:
  app:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - "127.0.0.1:4747:4747"
    environment:
      DATABASE_URL: postgres://mindpage:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}@database/mindpage
      MINDPAGE_OPERATOR_TOKEN: ${MINDPAGE_OPERATOR_TOKEN:?Set MINDPAGE_OPERATOR_TOKEN}
      MINDPAGE_PUBLIC_URL: ${MINDPAGE_PUBLIC_URL:-}
      MINDPAGE_MODEL_URL: ${MINDPAGE_MODEL_URL:-}
      MINDPAGE_MODEL: ${MINDPAGE_MODEL:-}
      MINDPAGE_MODEL_KEY: ${MINDPAGE_MODEL_KEY:-}
      MINDPAGE_MODEL_CONTEXT: ${MINDPAGE_MODEL_CONTEXT:-}
    extra_hosts:
      # So that MINDPAGE_MODEL_URL can name a model on this machine.
      - host.docker.internal:host-gateway
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mindpage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "mindpage"]
      interval: 5s

volumes:
  database:
