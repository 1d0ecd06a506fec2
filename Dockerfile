# docker build --build-arg VERSION=1.0.0 --tag campref .
# docker run --publish 8080:8080 --volume campref:/data --env CAMPREF_URL=http://LAN-ADDRESS:8080 campref
#
# A container cannot see its host's address, so CAMPREF_URL tells it what to put in links and QR codes.

FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
ARG TARGETOS TARGETARCH
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH GOARM=6 \
    go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /image/campref ./cmd/campref
RUN mkdir -p /empty/data /empty/tmp

FROM scratch
COPY --from=build /image/campref /campref
# A new volume takes its owner from /data. SQLite, uploads and the demo need /tmp.
COPY --from=build --chown=65532:65532 /empty/ /
USER 65532:65532
ENV CAMPREF_DATA=/data CAMPREF_NO_OPEN=true CAMPREF_IN_CONTAINER=true
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/campref"]
