ARG BASE=debian:bookworm-slim
FROM ${BASE} AS build
WORKDIR /src
COPY .ci/require .ci/
RUN .ci/require build
COPY . .

# /image gets the two programs, the libraries that they load, and the licences of those. ldd does not
# show glibc's charsets, so those that tables come in are named.
RUN set -eu; \
    make -j"$(nproc)" install-programs DESTDIR=/image PREFIX=; \
    strip /image/bin/*; \
    gconv=$(dirname /usr/lib/*/gconv/gconv-modules); \
    (cd "$gconv" && mkdir -p "/image$gconv" && cp -r gconv-modules gconv-modules.d UTF-16.so CP125?.so \
        CP932.so IBM874.so GBK.so BIG5.so UHC.so libKSC.so SJIS.so ISO8859-*.so KOI8-[RU].so \
        IBM437.so IBM85[02].so IBM866.so MACINTOSH.so "/image$gconv"); \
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
