#!/bin/sh
# Analyses a video through REST: examples/curl.sh game.mp4 results.zip
set -eu
jobs=${HOOPSIGHT_URL:-http://127.0.0.1:8080}/v1/jobs
api() { curl --silent --show-error --fail-with-body -H "Authorization: Bearer $HOOPSIGHT_API_KEY" "$@"; }
field() { python3 -c "import json, sys; print(json.load(sys.stdin)['$1'])"; }

id=$(api -F "video=@\"$1\"" "$jobs" | field id)
while api "$jobs/$id" | field state | grep -qE 'queued|running'; do sleep 1; done
api "$jobs/$id/summary"
api "$jobs/$id/rows/objects?kind=ball&end_s=1"
api --output "$2" "$jobs/$id/files/results.zip"
