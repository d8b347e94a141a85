#!/usr/bin/env bash
# Builds the Dockerfile and asks every route of the result, as a plain user on a read-only root.
# With no Docker engine it uses buildah and a chroot, on a base made by debootstrap.
set -euo pipefail
# shellcheck source=tests/support/server.sh
. tests/support/server.sh

# It is given a number that cannot be split, and is process 1.
UNSPLITTABLE='(2^521-1)*(2^607-1)'

with_docker() {
    docker build --tag gridsolve .
    bytes=$(docker image inspect --format '{{.Size}}' gridsolve)
    local name=gridsolve-test-$$
    start_server docker run --rm --read-only --name $name --publish 127.0.0.1::8080 gridsolve
    url=http://$(docker port $name 8080)
    ask_every_route
    docker exec $name /bin/gridsolve --healthcheck
    [ "$(docker run --rm gridsolve nmover 10)" = 1/2 ] || fail "the command"
    for signal in INT TERM; do
        docker run --detach --rm --name $name-$signal gridsolve nmover "$UNSPLITTABLE" >/dev/null
        sleep 1
        docker kill --signal $signal $name-$signal >/dev/null
        timeout 5 docker wait $name-$signal >/dev/null 2>&1 || [ $? != 124 ] || fail "SIG$signal"
    done
    docker stop $name
    wait "$server"
}

# The first Debian source that apt uses here.
debian_mirror() {
    # shellcheck disable=SC2016 # apt's own placeholder
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1
}

with_buildah() {
    [ "$(id -u)" = 0 ] || fail "without a Docker engine this needs root"
    .ci/require buildah
    local work=$GRIDSOLVE_BUILD/image container root
    local buildah=(buildah --root "$work/store" --runroot "$work/run" --storage-driver vfs)
    mkdir -p "$work"
    if ! "${buildah[@]}" inspect --type image localhost/base >/dev/null 2>&1; then
        rm -rf "$work/base"
        debootstrap --variant=minbase "${SUITE:-bookworm}" "$work/base" "${MIRROR:-$(debian_mirror)}" >"$work/base.log"
        container=$("${buildah[@]}" from scratch)
        "${buildah[@]}" add --quiet "$container" "$work/base" /
        "${buildah[@]}" commit --quiet --rm "$container" localhost/base
    fi
    "${buildah[@]}" build --isolation chroot --format docker --pull-never \
        --build-arg BASE=localhost/base --tag gridsolve . >"$work/build.log"
    [ "$("${buildah[@]}" inspect --type image --format '{{.Docker.Config.User}}' gridsolve)" = 65532:65532 ] ||
        fail "the image's user"
    container=$("${buildah[@]}" from --pull-never gridsolve)
    root=$("${buildah[@]}" mount "$container")
    bytes=$(du --summarize --bytes "$root" | cut -f1)
    [[ ! -e $root/tmp && ! -e $root/bin/sh && ! -e $root/include ]] || fail "the image holds more than it needs"

    # shellcheck disable=SC2016 # for the inner shell
    local inside=(unshare --mount --pid --fork --kill-child sh -c
        'mount --bind -o ro "$0" "$0" && exec chroot --userspec=65532:65532 "$0" /bin/gridsolve "$@"' "$root")
    start_server "${inside[@]}" --port 0
    ask_every_route
    "${inside[@]}" --healthcheck --port "${url##*:}"
    [ "$("${inside[@]}" nmover 10)" = 1/2 ] || fail "the command"
    local signal command status
    for signal in INT TERM; do
        # A shell would have a job in the background ignore SIGINT.
        env --default-signal "${inside[@]}" nmover "$UNSPLITTABLE" --time-limit 10 &
        command=$! status=0
        sleep 1
        kill -s $signal "$(pgrep --parent $command)"
        wait $command || status=$?
        [ $status = $((128 + $(kill -l $signal))) ] || fail "the command ended with $status after SIG$signal"
    done
    # The server is process 1 in there, and the only child of unshare.
    kill "$(pgrep --parent "$server")"
    wait "$server"
    "${buildah[@]}" rm "$container" >/dev/null
}

if docker info >/dev/null 2>&1; then with_docker; else with_buildah; fi
[ "$bytes" -le 30000000 ] || fail "the image has $bytes bytes"
echo "image: passed, $bytes bytes"
