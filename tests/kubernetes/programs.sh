#!/usr/bin/env bash
# Puts Helm, a Kubernetes control plane, Compose and promtool into .tools/bin. One that cannot be
# had is left out, and its tests skip.
set -u
cd "$(dirname "$0")/../.."
tools=$PWD/.tools
mkdir -p "$tools/bin"

kubernetes() {
    local conda program
    conda=$(command -v micromamba || command -v mamba || command -v conda) &&
        "$conda" create -qy -p "$tools/kubernetes" --override-channels -c conda-forge \
            'kubernetes-helm>=4' kubernetes-server etcd docker-compose || return
    for program in helm etcd kube-{apiserver,controller-manager,scheduler} docker-compose; do
        ln -sf "../kubernetes/bin/$program" "$tools/bin/"
    done
}

# conda-forge's Prometheus lacks it. Debian's is unpacked, since installing would start a server.
promtool() (
    [ -f /etc/debian_version ] && mkdir -p "$tools/promtool" && cd "$tools/promtool" || return
    [ "$(id -u)" = 0 ] && apt-get update -qq
    { apt-get download -qq promtool || apt-get download -qq prometheus; } 2>/dev/null &&
        dpkg-deb --fsys-tarfile ./*.deb | tar -x ./usr/bin/promtool && rm ./*.deb &&
        ln -sf ../promtool/usr/bin/promtool "$tools/bin/"
)

[ -x "$tools/bin/helm" ] || kubernetes
[ -x "$tools/bin/promtool" ] || promtool
exit 0
