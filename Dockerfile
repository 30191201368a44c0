FROM golang:1.26-bookworm AS go

# The full Node image has the C compiler that SQLite needs.
FROM node:22-bookworm AS build
COPY --from=go /usr/local/go /usr/local/go
ENV PATH=/usr/local/go/bin:$PATH
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.npm --mount=type=cache,target=/root/go --mount=type=cache,target=/root/.cache \
    npm run package && mkdir /out /data && tar -xzf dist/*.tar.gz -C /out --strip-components=1

# The same Debian release as above, so that the C library matches. It has no shell.
FROM gcr.io/distroless/base-debian12:nonroot
COPY --from=build /out /opt/parlor
COPY --from=build --chown=65532:65532 /data /data
ENV PATH=/opt/parlor PARLOR_LISTEN=:8080 PARLOR_DATABASE=/data/parlor.db
USER 65532:65532
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=2m CMD ["parlor", "health"]
ENTRYPOINT ["parlor"]
