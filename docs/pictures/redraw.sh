#!/usr/bin/env bash
# Usage: redraw.sh PROGRAM [FOLDER]. Saves the README's pictures.
set -euo pipefail
# shellcheck source=tests/support/server.sh
. tests/support/server.sh

start_server "$1" --port 0
folder=${2:-docs/pictures}
ask "$url/walk.svg?x=3&y=-1&d=62.5" >"$folder/walk.svg"
ask "$url/nmover.svg?n=10&x=7&y=3" >"$folder/nmover.svg"
ask "$url/coverage.svg?n=7&x=4" >"$folder/coverage.svg"
ask "$url/board.svg?piece=knight&from=a1&to=h8&map=8/4xx2/4xx2/1x6/1x3x2/5x2/2x5/8" >"$folder/board.svg"
