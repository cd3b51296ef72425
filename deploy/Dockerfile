# From the repository's root: docker build -f deploy/Dockerfile -t riposte .

# The full image has the compiler that better-sqlite3 needs when it finds no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp && npm prune --omit=dev --ignore-scripts
RUN mkdir /app && tar -xzf /tmp/riposte-*.tgz -C /app --strip-components=1 && mv node_modules /app/

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN mkdir /data && chown node:node /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 RIPOSTE_DB=/data/riposte.db
USER node
VOLUME /data
EXPOSE 4000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/cli.js"]
CMD ["serve"]
