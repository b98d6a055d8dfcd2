#!/bin/sh
# Measures what an idle league costs, on Linux. Usage: internal/dev/idle.sh RACES [SECONDS]
set -eu
dir=$(mktemp -d)
"$1" --dir "$dir" --listen 127.0.0.1:0 --web 127.0.0.1:0 --unattended \
	--time-zone UTC --post-at "$(date -u -d '+20 hours' +%R)" >/dev/null &
pid=$!
trap 'kill $pid; wait $pid; rm -r "$dir"' EXIT

ticks() { awk '{ print $14 + $15 }' /proc/$pid/stat; }
switches() { cat /proc/$pid/task/*/status | awk '/^voluntary_ctxt/ { n += $2 } END { print n }'; }
micros() { cat /proc/$pid/task/*/schedstat | awk '{ n += $1 } END { print int(n / 1000) }'; }

sleep 10 # for the start to be over
t=$(ticks) s=$(switches) m=$(micros)
sleep "${2:-240}"
echo "$(($(ticks) - t)) ticks, $(($(micros) - m)) microseconds of CPU, $(($(switches) - s)) context switches"
