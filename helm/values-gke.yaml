# Google Kubernetes Engine, which taints its GPU pools itself.
triton:
  defaults:
    nodeSelector: {cloud.google.com/gke-accelerator: nvidia-l4}
    tolerations:
      - {key: nvidia.com/gpu, operator: Equal, value: present, effect: NoSchedule}
postgres: {storageClass: premium-rwo}
storage: {storageClass: standard-rwo}
