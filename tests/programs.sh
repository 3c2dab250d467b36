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

# NVIDIA's wheel holds a real tritonserver with the Python back end. It needs NumPy 1.
triton() {
    local home=$tools/triton server version
    [ "$(uname)" = Linux ] && "$PYTHON" -m venv "$home" &&
        "$home/bin/pip" install -q 'numpy<2' $(grep -E '^(openvino|platformdirs|pydantic)==' requirements.txt) &&
        "$home/bin/pip" install -q --no-deps nvidia-pytriton==0.7.0 || return
    version=$("$PYTHON" -c 'import sysconfig; print(sysconfig.get_python_version())')
    server=$home/lib/python$version/site-packages/pytriton/tritonserver
    mkdir -p "$home/backends/python"
    ln -sf "$server"/backends/python/*.{so,py} "$server/python_backend_stubs/$version"/* "$home/backends/python/"
    cat >"$tools/bin/tritonserver" <<SCRIPT
#!/bin/sh
export PATH="$home/bin:\$PATH"
export LD_LIBRARY_PATH="$("$PYTHON" -c 'import sysconfig; print(sysconfig.get_config_var("LIBDIR"))')"
exec "$server/bin/tritonserver" --backend-directory="$home/backends" "\$@"
SCRIPT
    chmod +x "$tools/bin/tritonserver"
}

have() { PATH=$tools/bin:$PATH command -v "$1" >/dev/null; }

have postgres || compgen -G '/usr/lib/postgresql/*/bin/postgres' >/dev/null ||
    from_debian postgresql || from_conda postgresql postgres
have tritonserver || triton
have mediamtx || from_conda mediamtx mediamtx
have weed || from_conda seaweedfs weed
have grpcurl || from_conda grpcurl grpcurl
have valkey-server || from_conda valkey-server valkey-server
have mosquitto || [ -x /usr/sbin/mosquitto ] || from_debian mosquitto ||
    from_conda mosquitto mosquitto sbin
have curl || from_debian curl || from_conda curl curl
exit 0
