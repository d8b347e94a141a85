#!/usr/bin/env bash
# Installs from the source archive and from a git URL, deletes the source, and runs every route.
set -euo pipefail
# shellcheck source=tests/support/server.sh
. tests/support/server.sh

work=$GRIDSOLVE_BUILD/install-test
rm -rf "$work"
unset MAKEFLAGS MAKELEVEL
make --silent dist BUILD="$work"
project=$PWD
cd "$work"
tar -xzf gridsolve-*.tar.gz
mv gridsolve-*/ archive

cp -r archive repository
git -C repository init --quiet
git -C repository add --all
git -C repository -c user.name=test -c user.email=test@example.org commit --quiet --message test
git clone --quiet "file://$work/repository" clone

make -C clone --silent -j"$(nproc)" install PREFIX="$work/prefix"
[ -z "$(git -C clone status --porcelain)" ] || fail "the build wrote outside build/"

PORT=0 start_server make -C archive --silent -j"$(nproc)" run
ask "$url/healthz" >/dev/null || fail "make run"
kill "$server"
wait "$server" || true
make -C archive --silent install DESTDIR="$work/staged" PREFIX=/opt/gridsolve
rm -rf archive repository clone

ln -s prefix/bin/gridsolve link
for program in staged/opt/gridsolve/bin/gridsolve ./link; do
    start_server "$program" --port 0
    ask_every_route
done
PATH=$work/prefix/bin:$PATH start_server gridsolve --port 0
ask_every_route

make -C "$project" --silent uninstall PREFIX="$work/prefix"
make -C "$project" --silent uninstall DESTDIR="$work/staged" PREFIX=/opt/gridsolve
[ -z "$(find prefix staged -type f)" ] || fail "uninstall left files"
end_jobs
rm -r "$work"
echo "install: passed"
