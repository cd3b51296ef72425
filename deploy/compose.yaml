# Two read-only replicas behind nginx on port 8080, sharing the rate limit through Valkey. From the repository's root:
#   mkdir -p /srv/riposte && npm run -s riposte -- backup /srv/riposte/riposte.db
#   docker compose -f deploy/compose.yaml up --build
name: riposte

# All four share one network namespace, so that nginx.conf holds as it is and only nginx's port is open.
x-replica: &replica
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  network_mode: service:nginx
  restart: unless-stopped
  read_only: true
  stop_grace_period: 20s
  volumes:
    # The folder and not the file, so that a file renamed into place is seen.
    - ${RIPOSTE_DATA:-/srv/riposte}:/data:ro

x-settings: &settings
  HOST: 127.0.0.1
  RIPOSTE_READ_ONLY: "true"
  RIPOSTE_TRUSTED_PROXIES: 127.0.0.1
  RIPOSTE_REDIS_URL: redis://127.0.0.1:6379
  RIPOSTE_PUBLIC_URL: ${RIPOSTE_PUBLIC_URL:-}
  DISCORD_PUBLIC_KEY: ${DISCORD_PUBLIC_KEY:-}

services:
  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - "8080:80"
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - cache:/var/lib/nginx

  valkey:
    image: valkey/valkey:8
    command:
      [
        "valkey-server",
        "--bind",
        "127.0.0.1",
        "--save",
        "",
        "--maxmemory",
        "64mb",
        "--maxmemory-policy",
        "volatile-ttl",
      ]
    network_mode: service:nginx
    restart: unless-stopped

  replica-1:
    <<: *replica
    environment:
      <<: *settings
      PORT: "4001"

  replica-2:
    <<: *replica
    environment:
      <<: *settings
      PORT: "4002"

volumes:
  cache:
