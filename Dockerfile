FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# SQLite's driver needs cgo.
ENV CGO_ENABLED=1
RUN go build -o egebot .

FROM debian:bookworm-slim
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates poppler-utils tesseract-ocr tesseract-ocr-eng tesseract-ocr-rus \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin egebot \
 && install -d -o egebot -g egebot -m 700 /data
COPY --from=build /src/egebot /usr/local/bin/egebot
USER 10001
# The database is here, and so is config.yaml if you add one.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=10s --start-period=1m CMD ["egebot", "health"]
ENTRYPOINT ["egebot"]
CMD ["serve"]
