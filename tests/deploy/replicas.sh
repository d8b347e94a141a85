#!/usr/bin/env bash
# Runs docs/deploy/nginx.conf on loopback in front of two replicas, and restarts them under load.
set -euo pipefail
# shellcheck source=tests/support/server.sh
. tests/support/server.sh
PATH=$PATH:/usr/sbin

compose=(docker compose)
docker compose version >/dev/null 2>&1 || compose=(docker-compose)
"${compose[@]}" --file docs/deploy/compose.yaml config --quiet

work=$GRIDSOLVE_BUILD/replicas-test
rm -rf "$work" && mkdir -p "$work"
replicas=() ports=()

# start_replica NUMBER [OPTION...]
start_replica() {
    start_server "$GRIDSOLVE_BUILD/gridsolve" --port "${ports[$1]:-0}" --drain 0.2 "${@:2}"
    replicas[$1]=$server ports[$1]=${url##*:}
}

stop_replica() {
    kill "-$2" "${replicas[$1]}"
    wait "${replicas[$1]}" 2>/dev/null || [ "$2" = KILL ] || fail "replica $1 did not exit 0"
}

# start_nginx SED_SCRIPT [PREFIX]: the file with only its addresses and paths changed, and that script.
start_nginx() {
    local paths="" kind
    for kind in client_body proxy fastcgi uwsgi scgi; do paths+="${kind}_temp_path $kind; "; done
    sed -e "s/gridsolve-1:8080/127.0.0.1:${ports[1]}/; s/gridsolve-2:8080/127.0.0.1:${ports[2]}/" \
        -e "s/listen 80;/listen 127.0.0.1:${ports[0]};/; s,/var/cache/nginx/,," \
        -e "s/^http {/http { access_log off; $paths/" -e "$1" docs/deploy/nginx.conf >"$work/nginx.conf"
    nginx -p "$work" -c nginx.conf -e error.log -g "daemon off; pid nginx.pid; user $(id -un) $(id -gn);" &
    nginx=$! proxy=http://127.0.0.1:${ports[0]}
    ask --retry 10 --retry-connrefused "$proxy${2:-}/healthz" >/dev/null 2>&1 || fail "nginx did not start"
}

# restart_under_load SIGNAL: each replica in turn, while wrk runs.
restart_under_load() {
    wrk --threads 1 --connections 16 --duration 7s --timeout 20s --script tests/deploy/load.lua "$proxy" >"$work/load" &
    local load=$! i
    for i in 1 2; do
        sleep 2
        stop_replica $i "$1"
        sleep 0.3
        start_replica $i
    done
    wait $load
    cat "$work/load"
    grep -q 'requests in' "$work/load" || fail "no load"
}

# expect_problem STATUS CURL_ARGUMENT...: a refusal that a page on another origin can read.
expect_problem() {
    local reply
    reply=$(ask --no-fail --include --header 'Origin: https://example.org' "${@:2}")
    [[ $reply == *"HTTP/1.1 $1"* && $reply == *"Content-Type: application/problem+json"* &&
        $reply == *"Access-Control-Allow-Origin: *"* && $reply == *"\"status\":$1,"* ]] || fail "$*: $reply"
}

# The first is only there to find a free port.
for i in 0 1 2; do start_replica $i --access-log 2>>"$work/access.log"; done
stop_replica 0 TERM

start_nginx ""
ask "$proxy/nmover?n=10" >/dev/null
[[ $(ask --head "$proxy/nmover?n=10") == *"X-Cache: HIT"* ]] || fail "caching"
[[ $(ask --request GET --data digits=3 "$proxy/nmover?n=10") == *0.500* && $(ask "$proxy/nmover?n=10") != *0.500* ]] ||
    fail "a GET with a body met the cache"
{ printf '{"n":10}' && head -c $((8 * 1024 * 1024 - 8)) /dev/zero | tr '\0' ' '; } >"$work/largest"
[[ $(ask --data-binary "@$work/largest" "$proxy/nmover") == *'"1/2"'* ]] || fail "a body of 8 MiB"
echo >>"$work/largest"
expect_problem 413 --data-binary "@$work/largest" "$proxy/nmover"
for path in /metrics /metrics/ /%6Detrics /metrics?a /%6d%65trics/ http://any/metrics/; do
    ask --request-target "$path" "http://127.0.0.1:${ports[1]}" >/dev/null || fail "$path is no spelling"
    expect_problem 404 --request-target "$path" "$proxy"
done
[[ $(ask --no-fail --request-target /nmover%zz "$proxy") == *"<html>"* && $(ask --no-fail --request TRACE "$proxy/nmover") == *"<html>"* ]] ||
    fail "what the docs say gets nginx's own page"

for format in json jsonl csv text; do
    ask --compressed --output "$work/range" --write-out '%{size_download}' "$proxy/nmover?n=1..9999&format=$format" >"$work/size"
    [ $(($(cat "$work/size") * 2)) -lt "$(wc -c <"$work/range")" ] || fail "$format is not compressed"
done
[ "$(ask --head "$proxy/nmover?n=1" | grep -ci '^access-control-allow-origin')" = 1 ] || fail "doubled headers"
ask --header 'X-Request-Id: mine' --header 'X-Forwarded-For: 192.0.2.1' "$proxy/nmover?n=77" >/dev/null
grep -q '"request_id":"mine".*"forwarded_for":"192.0.2.1, 127.0.0.1"' "$work/access.log" || fail "a client's own id"
grep -qE '"request_id":"[0-9a-f]{32}"' "$work/access.log" || fail "nginx's id"
expect_problem 429 "$proxy/nmover?n=[1-600]"

for i in 1 2; do stop_replica $i TERM; done
sleep 0.1 # for the rate limit
expect_problem 502 "$proxy/nmover?n=1000"
preflight=$(ask --include --request OPTIONS --header 'Access-Control-Request-Headers: content-type' "$proxy/nmover")
[[ $preflight == *" 204 "*"Allow-Headers: content-type"* ]] || fail "a preflight with no replica"
for i in 1 2; do start_replica $i; done
kill $nginx && wait $nginx

start_nginx "s,^ *location / {,location /grid/ {,; s,^ *proxy_pass http://gridsolve;,proxy_pass http://gridsolve/;," /grid
url=$proxy/grid hidden=/metrics ask_every_route
for path in /grid/metrics /grid/metrics/ /grid/%6Detrics /grid//metrics /grid/a/../metrics; do
    expect_problem 404 --request-target "$path" "$proxy"
done
kill $nginx && wait $nginx
: >"$work/error.log"

# One client stands for a crowd here, so the rate limit has to go.
start_nginx "/limit_req /d"
restart_under_load TERM
! grep -qE 'Non-2xx|Socket errors' "$work/load" || fail "some requests failed"

# nginx cannot retry a reply that it has begun to pass on, so a kill may lose those, and no others.
restart_under_load KILL
cut_short=$(grep -c 'while reading upstream' "$work/error.log" || true)
! grep -E 'Non-2xx|Socket errors' "$work/load" |
    grep -v "connect 0, read $cut_short, write 0, timeout 0" || fail "some requests were not retried"

ask "http://127.0.0.1:${ports[1]}/metrics" >"$work/metrics"
grep -q 'route="/coverage"' "$work/metrics" || fail "the restarted replica got no work"
promtool check metrics <"$work/metrics"
end_jobs
rm -r "$work"
echo "replicas: passed"
