# From the repository's root: docker build -f deploy/Dockerfile -t riposte .

FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
WORKDIR /app
RUN tar -xzf /tmp/riposte-*.tgz --strip-components=1 && cp /source/package-lock.json . \
    && npm install --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
# RIPOSTE_IMPORT may name a git repository.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates git && rm -rf /var/lib/apt/lists
COPY --from=build /app /app
RUN mkdir /data && chown node:node /data
# So that glibc gives freed memory back.
ENV MALLOC_TRIM_THRESHOLD_=131072
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 RIPOSTE_DB=/data/riposte.db
USER node
VOLUME /data
EXPOSE 4000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/cli.js"]
CMD ["serve"]
