{{- range $w := include "hoopsight.workloads" . | fromJson }}
{{- $id := list $ $w.component }}
{{- $triton := eq $w.role "triton" }}
{{- $stores := has $w.role (list "gateway" "worker") }}
{{- $claim := and $stores $.Values.storage.existingClaim }}
{{- $alive := $w.ports.grpc | empty | ternary "tcpSocket: {port: metrics}" (printf "grpc: {port: %v}" $w.ports.grpc) }}
{{- if $w.gpus }}{{ $_ := set $w.resources.limits "nvidia.com/gpu" $w.gpus }}{{ end }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "hoopsight.metadata" $id | nindent 2 }}
spec:
  {{- if not $w.autoscaled }}
  replicas: {{ $w.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: {maxSurge: {{ ternary 1 0 $w.surge }}, maxUnavailable: {{ ternary 0 1 $w.surge }}}
  selector:
    matchLabels:
      {{- include "hoopsight.selector" $id | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "hoopsight.selector" $id | nindent 8 }}
        hoopsight/role: {{ $w.role }}
        {{- range $w.models }}
        hoopsight/model-{{ . }}: "true"
        {{- end }}
      {{- $scrape := dict "prometheus.io/scrape" "true" "prometheus.io/port" (toString $w.ports.metrics) }}
      annotations: {{ merge $w.podAnnotations (ternary dict $scrape $.Values.monitoring.operator) | toJson }}
    spec:
      {{- include "hoopsight.pod" (list $ 10001) | nindent 6 }}
      {{- include "hoopsight.placement" $w | nindent 6 }}
      {{- if $stores }}
      serviceAccountName: {{ $.Release.Name }}
      {{- end }}
      terminationGracePeriodSeconds: {{ add $w.drainSeconds 45 }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "hoopsight.selector" $id | nindent 14 }}
      containers:
        - name: {{ $w.role }}
          {{- $image := $w.gpus | empty | ternary "hoopsight-triton-cpu" "hoopsight-triton-gpu" }}
          {{- include "hoopsight.image" (list $ (ternary $image "hoopsight" $triton)) | nindent 10 }}
          command: [hoopsight, serve, {{ ternary "triton" $w.component $triton }}]
          env:
            {{- $replaced := list }}
            {{- range $w.env }}{{ $replaced = append $replaced .name }}{{ end }}
            {{- range include "hoopsight.env" (list $ $w) | fromYamlArray }}
            {{- if not (has .name $replaced) }}
            - {{ toJson . }}
            {{- end }}
            {{- end }}
            {{- range $w.env }}
            - {{ toJson . }}
            {{- end }}
          {{- if and $stores $.Values.storage.existingSecret }}
          envFrom:
            - secretRef: {name: {{ quote $.Values.storage.existingSecret }}}
          {{- end }}
          ports:
            {{- range $name, $port := $w.ports }}
            - {name: {{ $name }}, containerPort: {{ $port }}}
            {{- end }}
          startupProbe: { {{- $alive }}, periodSeconds: 2, timeoutSeconds: 2, failureThreshold: 150}
          livenessProbe: { {{- $alive }}, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 6}
          readinessProbe:
            {{ $w.ports.http | empty | ternary $alive "httpGet: {path: /healthz, port: http}" }}
            periodSeconds: 5
            timeoutSeconds: 5
          {{- with $w.drainSeconds }}
          lifecycle:
            preStop: {sleep: {seconds: {{ . }}}}
          {{- end }}
          resources: {{ toJson $w.resources }}
          {{- include "hoopsight.confined" . | nindent 10 }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- if $triton }}
            - {name: shm, mountPath: /dev/shm}
            {{- else if $claim }}
            - {name: files, mountPath: /files}
            {{- end }}
      volumes:
        - {name: tmp, emptyDir: {}}
        {{- if $triton }}
        - {name: shm, emptyDir: {medium: Memory}}
        {{- else if $claim }}
        - {name: files, persistentVolumeClaim: {claimName: {{ quote $claim }}}}
        {{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "hoopsight.metadata" $id | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "hoopsight.selector" $id | nindent 6 }}
{{- end }}
