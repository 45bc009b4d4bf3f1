# The default target has git, a shell and CA certificates. `--target minimal` has the binary and certificates alone.
ARG BASE=docker.io/library/debian:13-slim

FROM $BASE AS build
WORKDIR /source
COPY dependencies.txt ./
COPY scripts/setup scripts/
RUN scripts/setup build
COPY . .
RUN scripts/build \
 && cmake --build build --target package-files \
 && cmake --install build --prefix /usr/local

FROM scratch AS minimal
COPY --from=build /usr/local/bin/luria-hook /usr/local/bin/
COPY --from=build /usr/local/share/doc/luria-hook /usr/local/share/doc/luria-hook
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
WORKDIR /repo
ENTRYPOINT ["/usr/local/bin/luria-hook"]
CMD ["lint"]

FROM $BASE
# A mounted repository nearly always belongs to another user than the container's.
RUN apt-get update -qq \
 && apt-get install -y -qq --no-install-recommends ca-certificates git \
 && rm -rf /var/lib/apt/lists/* \
 && git config --system safe.directory '*'
COPY --from=build /usr/local/bin/luria-hook /usr/local/bin/
COPY --from=build /usr/local/share/doc/luria-hook /usr/local/share/doc/luria-hook
WORKDIR /repo
ENTRYPOINT ["/usr/local/bin/luria-hook"]
CMD ["lint"]
