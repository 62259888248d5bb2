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
    # Redis would cut a torn command but leave its transaction open: see docs/backup.md.
    # A cut that would take a finished transaction is not made, and Redis then refuses to start.
    command:
      - sh
      - -ec
      - |
        if [ -f appendonlydir/appendonly.aof.manifest ]; then
          file=appendonlydir/$$(awk 'END { print $$2 }' appendonlydir/appendonly.aof.manifest)
          whole=$$(redis-check-aof "$$file" | sed -n 's/.*ok_up_to=\([0-9]*\),.*diff=[1-9].*/\1/p')
          rest() { tail -c "+$$((whole + 1))" "$$file"; }
          if [ -n "$$whole" ] && ! rest | grep -qzP '\nEXEC\r\n'; then
            rest > "torn-write-$$(date +%s%N)"
            truncate -s "$$whole" "$$file"
            echo "Moved an unfinished write from the end of $$file to torn-write-*"
          fi
        fi
        exec docker-entrypoint.sh redis-server --appendonly yes --appendfsync always \
          --aof-load-truncated no
    volumes:
      - games:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped

volumes:
  games:
