# Three images, by --target: hoopsight, hoopsight-triton-cpu and hoopsight-triton-gpu.
# The models ship in the package, so each image has them.
FROM python:3.11-slim-bookworm AS base
ENV PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1 PATH=/opt/hoopsight/bin:/opt/triton/bin:$PATH \
    HOME=/tmp HOOPSIGHT_HOST=0.0.0.0
RUN useradd --uid 10001 --home-dir /tmp hoopsight && install -d -o hoopsight /files

FROM base AS package
COPY . /source
RUN python -m venv /opt/hoopsight && \
    /opt/hoopsight/bin/pip install --constraint /source/requirements.txt '/source[server]'

FROM base AS triton
# Triton's Python stub links to it.
RUN apt-get update && apt-get install -y --no-install-recommends libexpat1 && \
    rm -rf /var/lib/apt/lists
COPY requirements.txt /source/
COPY docker/triton.sh /source/docker/

FROM triton AS hoopsight-triton-cpu
RUN /source/docker/triton.sh /opt/triton
COPY --from=package /opt/hoopsight /opt/hoopsight
USER 10001
CMD ["hoopsight", "serve", "triton"]

FROM triton AS hoopsight-triton-gpu
RUN /source/docker/triton.sh /opt/triton gpu
COPY --from=package /opt/hoopsight /opt/hoopsight
# GKE mounts the driver there.
ENV HOOPSIGHT_DEVICE=gpu NVIDIA_DRIVER_CAPABILITIES=compute,utility \
    LD_LIBRARY_PATH=/usr/local/nvidia/lib64
USER 10001
CMD ["hoopsight", "serve", "triton"]

FROM base AS hoopsight
COPY --from=package /opt/hoopsight /opt/hoopsight
USER 10001
CMD ["hoopsight", "serve", "gateway"]
