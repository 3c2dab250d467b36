# Every model on one GPU. An update stops Triton first, as there is no second GPU to start it on.
triton:
  shared:
    all:
      models: [detector, court, pose, numbers, actions, fusion, plays]
      surge: false
      resources:
        requests: {cpu: 2, memory: 8Gi}
        limits: {memory: 24Gi}
