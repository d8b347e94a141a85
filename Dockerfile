ARG BASE=debian:bookworm-slim
FROM ${BASE} AS build
WORKDIR /src
COPY .ci/require .ci/
RUN .ci/require build
COPY . .

# /image gets the two programs, the libraries that they load, and the licences of those. ldd does not
# show glibc's charsets. A table may come in any of those but EBCDIC, most of which are left out.
RUN set -eu; \
    make -j"$(nproc)" install-programs DESTDIR=/image PREFIX=; \
    strip /image/bin/*; \
    cp -r --parents /usr/lib/*/gconv /image; \
    (cd /image/usr/lib/*/gconv && rm EBCDIC-*.so IBM[025]??.so IBM11[45]?.so IBM13??.so IBM93[03579].so); \
    for library in $(ldd /image/bin/* | grep -o '/[^ ]* (' | tr -d ' (' | sort -u); do \
        install -D "$library" "/image$library"; \
        package=$(dpkg -S "*/$(basename "$(realpath "$library")")" | head -n 1 | cut -d: -f1); \
        install -D -m 644 -t "/image/share/doc/$package" "/usr/share/doc/$package/copyright"; \
    done; \
    install -D -m 644 -t /image/share/doc/pari /usr/share/doc/libpari-dev/copyright; \
    cp -r /usr/share/common-licenses /image/share/

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV GRIDSOLVE_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/bin/gridsolve", "--healthcheck"]
ENTRYPOINT ["/bin/gridsolve"]
