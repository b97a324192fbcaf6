FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:20-bookworm-slim
COPY --from=build /tmp/mindpage-*.tgz /tmp/
RUN npm install -g /tmp/mindpage-*.tgz && npm cache clean --force && install -d -o node /data
USER node
ENV MINDPAGE_DATA_DIR=/data
VOLUME /data
EXPOSE 4747
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:4747/api/health').then((answer) => process.exit(answer.ok ? 0 : 1))"]
CMD ["mindpage", "serve", "--host", "0.0.0.0"]
