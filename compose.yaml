services:
  jinhua:
    build: .
    ports:
      - "8000:8000"
    environment:
      REDIS_URL: redis://redis:6379
      JINHUA_API_KEYS: ${JINHUA_API_KEYS:-}
      JINHUA_PUBLIC_URL: ${JINHUA_PUBLIC_URL:-}
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 30s

  redis:
    image: redis:8
    command: ["redis-server", "--appendonly", "yes", "--appendfsync", "always"]
    volumes:
      - games:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped

volumes:
  games:
