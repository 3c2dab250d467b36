# Azure Kubernetes Service, with a GPU pool that is tainted sku=gpu.
triton:
  defaults:
    nodeSelector: {kubernetes.azure.com/accelerator: nvidia}
    tolerations:
      - {key: sku, operator: Equal, value: gpu, effect: NoSchedule}
postgres: {storageClass: managed-csi-premium}
storage: {storageClass: managed-csi}
