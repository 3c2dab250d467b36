#!/usr/bin/env bash
# triton.sh FOLDER [gpu] installs FOLDER/bin/tritonserver, for the images and the tests alike.
# NVIDIA's wheel holds a real server with the Python back end alone, which needs NumPy 1.
set -euo pipefail
python=${PYTHON:-python3}
pins=$(dirname "$0")/../requirements.txt
mkdir -p "$1/bin"
folder=$(cd "$1" && pwd)
home=$folder/triton

mapfile -t libraries < <(grep -E '^(openvino|platformdirs|pydantic)==' "$pins")
[ "${2:-}" = gpu ] && libraries+=('onnxruntime-gpu[cuda,cudnn]>=1.22' 'onnx>=1.17')
"$python" -m venv "$home"
"$home/bin/pip" install -q 'numpy<2' "${libraries[@]}"
"$home/bin/pip" install -q --no-deps nvidia-pytriton==0.7.0

about() { "$python" -c "import sysconfig; print(sysconfig.get_config_var('$1'))"; }
version=$(about py_version_short)
server=$home/lib/python$version/site-packages/pytriton/tritonserver
mkdir -p "$home/backends/python"
ln -sf "$server"/backends/python/*.{so,py} "$server/python_backend_stubs/$version"/* "$home/backends/python/"
cat >"$folder/bin/tritonserver" <<SCRIPT
#!/bin/sh
export PATH="$home/bin:\$PATH"
export LD_LIBRARY_PATH="$(about LIBDIR)\${LD_LIBRARY_PATH:+:\$LD_LIBRARY_PATH}"
exec "$server/bin/tritonserver" --backend-directory="$home/backends" "\$@"
SCRIPT
chmod +x "$folder/bin/tritonserver"
