#!/usr/bin/env bash
# Puts the real servers that the tests run into .tools/bin. One that cannot be had is left out,
# and its tests skip.
set -u
cd "$(dirname "$0")/.."
tools=$PWD/.tools
mkdir -p "$tools/bin"

from_conda() {
    local package=$1 program=$2 folder=${3:-bin} conda
    conda=$(command -v micromamba || command -v mamba || command -v conda) &&
        "$conda" create -qy -p "$tools/$package" --override-channels -c conda-forge "$package" &&
        ln -sf "../$package/$folder/$program" "$tools/bin/"
}

from_debian() {
    [ "$(id -u)" = 0 ] && [ -f /etc/debian_version ] &&
        apt-get update -qq && apt-get install -qq -y "$1"
}

have() { PATH=$tools/bin:$PATH command -v "$1" >/dev/null; }

have postgres || compgen -G '/usr/lib/postgresql/*/bin/postgres' >/dev/null ||
    from_debian postgresql || from_conda postgresql postgres
have tritonserver || docker/triton.sh "$tools"
have mediamtx || from_conda mediamtx mediamtx
have weed || from_conda seaweedfs weed
have grpcurl || from_conda grpcurl grpcurl
have valkey-server || from_conda valkey-server valkey-server
have mosquitto || [ -x /usr/sbin/mosquitto ] || from_debian mosquitto ||
    from_conda mosquitto mosquitto sbin
have curl || from_debian curl || from_conda curl curl
exit 0
