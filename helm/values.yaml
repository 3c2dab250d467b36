# docs/kubernetes.md explains these. An unknown key fails the install.

image:
  registry: ""  # where hoopsight, hoopsight-triton-gpu and hoopsight-triton-cpu were pushed
  tag: ""  # the chart's appVersion
  pullPolicy: IfNotPresent
  pullSecrets: []

# HOOPSIGHT_* variables in lower case, such as `retention_days: 30`.
settings: {}

# What every workload starts from. Each key can be set again on a workload.
defaults:
  replicas: 2
  resources:
    requests: {cpu: 500m, memory: 512Mi}
    limits: {memory: 2Gi}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  podAnnotations: {}
  env: []
  # A pod serves this long after it is told to leave, until cached DNS answers have expired.
  drainSeconds: 30
  # An update starts a new pod before it stops an old one, which takes room for one more.
  surge: true

gateway:
  resources:
    requests: {cpu: 2, memory: 1Gi}
    limits: {memory: 4Gi}

worker:
  replicas: 1
  drainSeconds: 0
  resources:
    requests: {cpu: 2, memory: 1Gi}
    limits: {memory: 4Gi}
  autoscaling: {maxReplicas: 20, target: 2}  # waiting tasks for each added worker

services:
  detector: {port: 8091}
  pose: {port: 8092}
  tracker: {port: 8093}
  action: {port: 8094}
  fusion: {port: 8095}

triton:
  defaults:
    replicas: 1
    gpus: 1
    resources:
      requests: {cpu: 1, memory: 2Gi}
      limits: {memory: 8Gi}
    tolerations:
      - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
    autoscaling: {maxReplicas: 4, target: 20}  # milliseconds in the queue
  # One Deployment for each.
  models:
    detector: {}
    court: {}
    pose: {}
    numbers: {}
    actions: {}
    fusion: {}
    plays: {replicas: 0}  # only `settings.shot_finder: bpan` calls it
  # One Deployment for several, in place of their own: `small: {models: [court, numbers]}`.
  shared: {}

# Scales Triton and the workers with KEDA, from their `replicas` upwards.
autoscaling:
  enabled: false
  prometheusUrl: ""

secrets:
  # Generated unless this names a Secret with api-key and service-key, and with postgres-password
  # and storage-key for the bundled stores.
  existingSecret: ""

postgres:
  existingSecret: ""  # its `url` is an external database, which replaces the bundled one
  image: postgres:17
  size: 20Gi
  storageClass: ""
  resources:
    requests: {cpu: 500m, memory: 1Gi}
    limits: {memory: 4Gi}

storage:
  url: ""  # s3://BUCKET/PREFIX, which replaces the bundled store
  existingSecret: ""  # that bucket's AWS_* variables
  existingClaim: ""  # or else a ReadWriteMany volume
  image: chrislusf/seaweedfs:4.18
  size: 100Gi
  storageClass: ""
  resources:
    requests: {cpu: 250m, memory: 512Mi}
    limits: {memory: 2Gi}

mqtt:
  existingSecret: ""  # its `url` is the wearables' broker

serviceAccount:
  annotations: {}  # a cloud identity for the gateway and the workers

ingress:
  className: ""
  # Each is made once it has a host, and needs a certificate.
  rest: {host: "", tlsSecret: "", annotations: {}}
  grpc: {host: "", tlsSecret: "", annotations: {}}

networkPolicy:
  enabled: true
  monitoringNamespace: monitoring
  # Where the gateway, workers and migrations may go besides: cameras and external stores.
  # Link-local addresses hold a cloud's credentials.
  egress:
    - to:
        - namespaceSelector: {}
        - ipBlock: {cidr: 0.0.0.0/0, except: [169.254.0.0/16]}

monitoring:
  operator: false  # a PodMonitor and a PrometheusRule in place of prometheus.io annotations
  labels: {}  # those by which the operator's Prometheus selects them
