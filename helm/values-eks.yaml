# Amazon EKS, with a GPU node group that is tainted nvidia.com/gpu, and the EBS CSI driver.
triton:
  defaults:
    nodeSelector: {node.kubernetes.io/instance-type: g6.xlarge}
postgres: {storageClass: gp2}
storage: {storageClass: gp2}
