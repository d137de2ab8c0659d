# `make up` writes a key to .env and starts these.
services:
  memory:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 45s
    ports: ["127.0.0.1:50051:50051"]
    environment:
      MEMORY_SERVICE_KEY: ${MEMORY_SERVICE_KEY:?run make up, which writes a key to .env}
      MEMORY_SERVICE_REDIS_URL: redis://redis:6379/0
      MEMORY_SERVICE_CHROMA_URL: http://chroma:8000
    networks: [default, stores]
    depends_on:
      redis: {condition: service_healthy}
      chroma: {condition: service_started}

  redis:
    image: valkey/valkey:9
    restart: unless-stopped
    command:
      [valkey-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction,
       --save, "", --aof-use-rdb-preamble, "no", --slowlog-log-slower-than, "-1"]
    healthcheck:
      test: [CMD-SHELL, "valkey-cli exists any | grep -qx '[01]'"]
      interval: 2s
      retries: 60
    volumes: [redis:/data]
    networks: [stores]

  chroma:
    image: chromadb/chroma:1.5.9
    restart: unless-stopped
    volumes: [chroma:/data]
    networks: [stores]

# Neither store checks its callers, so nothing else can reach them.
networks:
  stores: {internal: true}

volumes:
  redis:
  chroma:
