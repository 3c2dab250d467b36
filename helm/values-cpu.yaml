# No GPU: Triton runs OpenVINO, with one instance of a model for each requested core.
triton:
  defaults:
    gpus: 0
    tolerations: []
    resources:
      requests: {memory: 1Gi}
    autoscaling: {maxReplicas: 16, target: 100}
