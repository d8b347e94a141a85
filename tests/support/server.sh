# shellcheck shell=bash
# For scripts that start servers. Whatever they leave running in the background ends with them.

end_jobs() {
    local running
    running=$(jobs -pr)
    # shellcheck disable=SC2086 # a list of process ids
    [ -z "$running" ] || kill $running
    wait
}
trap end_jobs EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

ask() {
    curl --silent --show-error --fail --noproxy '*' --max-time 60 "$@"
}

# start_server COMMAND...: runs it in the background, and sets $server and $url once it listens.
start_server() {
    local output
    output=$(mktemp)
    "$@" >"$output" &
    server=$!
    until url=$(grep -o 'listening on http://.*' "$output"); do
        kill -0 "$server" || fail "$* did not start"
        sleep 0.05
    done
    url=${url#listening on }
    rm "$output"
}

# Asks each example but $hidden in the index of $url, a number that needs PARI, and other encodings.
ask_every_route() {
    local example count=0
    for example in $(ask "$url/" | grep -o '"example":"[^"]*' | cut -d'"' -f4) /web/app.js; do
        [ "$example" = "${hidden:-}" ] || ask "$url$example" >/dev/null || fail "$example"
        count=$((count + 1))
    done
    [ "$count" -gt 14 ] || fail "the index has only $count routes"
    # 2^128 + 1 is the product of two primes 1 mod 4.
    ask "$url/nmover/moves?n=340282366920938463463374607431768211457" |
        grep -q '"move_count":"16"' || fail "factoring"
    local sample
    for sample in windows-1251:И gb2312:中 gb18030:中 euc-kr:한 euc-jp:日 tis-620:ก big5:中 shift_jis:日; do
        printf 'n,a\n10,%s\n' "${sample#*:}" | iconv -f utf-8 -t "${sample%:*}" |
            ask "$url/nmover" -H "Content-Type: text/csv; charset=${sample%:*}" --data-binary @- |
            grep -q "\"a\":\"${sample#*:}\"" || fail "a table in ${sample%:*}"
    done
    printf 'n,a\n10,\200\n' | ask "$url/nmover" -H "Content-Type: text/csv; charset=windows-1252" --data-binary @- |
        grep -q '"a":"€"' || fail Windows-1252
    printf '\377\376n\0\n\0004\0' | ask "$url/nmover" --data-binary @- | grep -q 1/4 || fail UTF-16
}
