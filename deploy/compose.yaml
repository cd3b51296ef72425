# Two read-only replicas behind nginx on port 8080, sharing the rate limit through Valkey. From the repository's root:
#   npm run -s riposte -- import && mkdir -p /srv/riposte && npm run -s riposte -- backup /srv/riposte/riposte.db
#   docker compose -f deploy/compose.yaml up --build
name: riposte

# nginx looks a name up only when it starts. With fixed addresses, any container can restart alone.
networks:
  default:
    ipam:
      config:
        - subnet: 172.30.40.0/24
          gateway: 172.30.40.1
          ip_range: 172.30.40.128/25

x-replica: &replica
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  read_only: true
  stop_grace_period: 20s
  volumes:
    # The folder and not the file, so that a file renamed into place is seen.
    - ${RIPOSTE_DATA:-/srv/riposte}:/data:ro
  environment:
    RIPOSTE_READ_ONLY: "true"
    RIPOSTE_TRUSTED_PROXIES: 172.30.40.10
    RIPOSTE_METRICS_CLIENTS: 172.30.40.1
    RIPOSTE_REDIS_URL: redis://valkey:6379
    RIPOSTE_PUBLIC_URL: ${RIPOSTE_PUBLIC_URL:-}
    DISCORD_PUBLIC_KEY: ${DISCORD_PUBLIC_KEY:-}

services:
  nginx:
    image: nginx:stable
    restart: unless-stopped
    networks: { default: { ipv4_address: 172.30.40.10 } }
    # IPv4 only: Docker would pass IPv6 clients on from the gateway, whose forwarded headers count.
    ports: ["0.0.0.0:8080:80"]
    volumes:
      - ./nginx.conf:/riposte.conf:ro
      - cache:/var/lib/nginx
    # What runs on this machine, such as a proxy that ends HTTPS, reaches a container from the gateway.
    command:
      - sh
      - -c
      - |
        sed -E 's/127\.0\.0\.1:400([12])/172.30.40.1\1:4000/; s/127\.0\.0\.1/172.30.40.1/' /riposte.conf >/etc/nginx/conf.d/default.conf
        exec nginx -g 'daemon off;'

  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    command: valkey-server --save "" --maxmemory 64mb --maxmemory-policy volatile-ttl

  # The ports are for scraping /metrics, and open to this machine only.
  replica-1:
    <<: *replica
    networks: { default: { ipv4_address: 172.30.40.11 } }
    ports: ["127.0.0.1:4001:4000"]

  replica-2:
    <<: *replica
    networks: { default: { ipv4_address: 172.30.40.12 } }
    ports: ["127.0.0.1:4002:4000"]

volumes:
  cache:
