services:
  jinhua:
    build: .
    ports:
      - "8000:8000"
    environment:
      REDIS_URL: redis://redis:6379
      JINHUA_API_KEYS: ${JINHUA_API_KEYS:-}
      JINHUA_METRICS_TOKEN: ${JINHUA_METRICS_TOKEN:-}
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
    # A deleted game stays in the append-only file until that is rewritten, which `erase` asks for.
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
        rm -f temp-rewriteaof-*
        docker-entrypoint.sh redis-server --appendonly yes --appendfsync always \
          --aof-load-truncated no --lazyfree-lazy-expire yes &
        redis=$$!
        erase() {
          LC_ALL=C grep -qszP '\n(UNLINK|DEL)\r\n.\d+\r\njinhua:[^\r]*\{[0-9a-f]{32}\}' \
            appendonlydir/*.aof && rm -f torn-write-* && redis-cli bgrewriteaof > /dev/null
        }
        stop() {
          for _ in $$(seq 100); do erase || break; sleep 0.2; done
          kill "$$redis"
          wait "$$redis"
          exit 0
        }
        while sleep 20; do erase || true; done &
        trap "kill $$!" EXIT
        trap stop TERM INT
        wait "$$redis"
    volumes:
      - games:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped
    stop_grace_period: 30s

volumes:
  games:
