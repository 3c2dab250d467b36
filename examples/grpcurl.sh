#!/bin/sh
# Analyses a short video through gRPC, in one message: examples/grpcurl.sh clip.mp4
set -eu
api() {
    grpcurl -plaintext -H "authorization: Bearer $HOOPSIGHT_API_KEY" -d @ \
        "${HOOPSIGHT_ADDRESS:-127.0.0.1:8081}" "hoopsight.v1.$1"
}

id=$(printf '{"name": "clip", "size": %d, "chunk": "%s"}' "$(wc -c <"$1")" "$(base64 <"$1" | tr -d '\n')" |
    api JobService/SubmitJob | sed -n 's/.*"id": "\(.*\)".*/\1/p')
while echo "{\"id\": \"$id\"}" | api JobService/GetJob | grep -qE 'QUEUED|RUNNING'; do sleep 1; done
echo "{\"id\": \"$id\", \"table\": \"TABLE_TRACKS\", \"end_s\": 0.01}" | api ResultService/ListRows
