#!/usr/bin/env bash
# Installs from the source archive and from a git URL, deletes the source, and uses the server,
# the command and the library.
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
# This is how Git for Windows clones.
git clone --quiet --config core.autocrlf=true "file://$work/repository" clone
! grep -rlI --exclude-dir=.git $'\r$' clone || fail "those files were cloned with CRLF"

# Libraries under another prefix, and a compiler with tools of its own.
mkdir -p other/lib/pkgconfig other/pari
touch other/pari/libpari.a
printf '%s\n' Name:\ cJSON Description:\ - Version:\ 1 "Cflags: -I$work/other/include" "Libs: -L$work/other/lib -lcjson" >other/lib/pkgconfig/libcjson.pc
ln -s "$(command -v objcopy)" "$(command -v ar)" other
plan=$(PKG_CONFIG_PATH=$work/other/lib/pkgconfig make -C clone --dry-run CC="${CC:-cc} -B$work/other/" LDFLAGS="-L$work/other/pari")
for part in include "lib " pari/libpari.a objcopy "ar "; do
    [[ $plan == *"$work/other/$part"* ]] || fail "the build does not use other/$part"
done

make -C clone --silent -j"$(nproc)"
touch built
make -C clone --silent install PREFIX="$work/prefix"
[ -z "$(find clone -newer built)" ] || fail "make install did more than copy"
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

# use_library PKG_CONFIG_PATH [SYSROOT]: builds the examples of the docs in several ways, and runs them.
use_library() {
    local flags compiler
    read -ra flags <<<"$(PKG_CONFIG_PATH=$1 PKG_CONFIG_SYSROOT_DIR=${2:-} pkg-config --cflags --libs gridsolve)"
    awk '/^```$/ { file = "" } file { print >file } /^```c$/ { file = ++count == 1 ? "example.c" : "board.c" }' "$project/docs/library.md"
    echo 'int gs_gaussian_init(void) { return 0; }' >clash.c
    for compiler in "${CC:-cc} -std=c99 -fno-lto" "${CXX:-c++} -x c++"; do
        $compiler -Wall -Wextra -Wpedantic -Werror example.c clash.c "${flags[@]}" -o example
        [ "$(./example)" = "50000000000000000000 moves" ] || fail "the example with $compiler"
    done
    ${CC:-cc} -std=c99 -Wall -Wextra -Wpedantic -Werror board.c "${flags[@]}" -o board
    [ "$(./board)" = "6 moves, 54 paths" ] || fail "the example of a board"
    ${CC:-cc} -shared -fPIC -Wl,--no-undefined example.c "${flags[@]}" -o example.so

    for header in "$project"/include/gridsolve/*.h; do echo "#include <gridsolve/${header##*/}>"; done >all.cpp
    echo 'int main() { return !gs_version() || !gs_status_string(GS_OK); }' >>all.cpp
    ${CXX:-c++} -Wall -Wextra -Wpedantic -Werror all.cpp "${flags[@]}" -o all
    ./all
    ! objdump --section-headers "$1/../libgridsolve.a" | grep -q lto || fail "link-time objects"
}

for root in prefix staged/opt/gridsolve; do
    [ "$("$root/bin/gridsolve" nmover 10)" = 1/2 ] || fail "the command"
    [ "$(echo '2^128+1' | "$root/bin/gridsolve" nmover/moves)" = 16 ] || fail "the command's factoring"
done
use_library "$work/prefix/lib/pkgconfig"
cp -r prefix moved
[[ $(PKG_CONFIG_PATH=$work/moved/lib/pkgconfig pkg-config --define-prefix --cflags --libs gridsolve) == *moved/include*moved/lib* ]] ||
    fail "a moved install"
use_library "$work/staged/opt/gridsolve/lib/pkgconfig" "$work/staged"

make -C "$project" --silent uninstall PREFIX="$work/prefix"
make -C "$project" --silent uninstall DESTDIR="$work/staged" PREFIX=/opt/gridsolve
[ -z "$(find prefix staged -type f)" ] || fail "uninstall left files"
end_jobs
rm -r "$work"
echo "install: passed"
