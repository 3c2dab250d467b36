{{- range $w := include "hoopsight.workloads" . | fromJson }}
{{- if $w.autoscaled }}
{{- $pods := include "hoopsight.pods" (list $ $w.component) }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "hoopsight.metadata" (list $ $w.component) | nindent 2 }}
spec:
  scaleTargetRef: {name: {{ $w.name }}}
  minReplicaCount: {{ $w.replicas }}
  maxReplicaCount: {{ max $w.replicas $w.autoscaling.maxReplicas }}
  {{- if eq $w.role "triton" }}
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        {{- /* Waiting grows far faster than load, so its ratio to the target would overshoot. */}}
        scaleUp:
          policies: [{type: Pods, value: 1, periodSeconds: 120}, {type: Percent, value: 25, periodSeconds: 120}]
        scaleDown:
          stabilizationWindowSeconds: 600
          policies: [{type: Pods, value: 1, periodSeconds: 300}]
  {{- end }}
  triggers:
    - type: prometheus
      metricType: {{ eq $w.role "triton" | ternary "Value" "AverageValue" }}
      metadata:
        serverAddress: {{ required "autoscaling.prometheusUrl: KEDA reads the queues there" $.Values.autoscaling.prometheusUrl | quote }}
        threshold: "{{ $w.autoscaling.target }}"
        query: >-
          {{- if eq $w.role "triton" }}
          sum(rate(nv_inference_queue_duration_us{ {{- $pods }}}[2m])) / 1000
          / clamp_min(sum(rate(nv_inference_request_success{ {{- $pods }}}[2m])), 1)
          {{- else }}
          {{- /* Busy workers count, or an empty queue would remove those that keep it empty. */}}
          max(hoopsight_waiting_tasks{ {{- include "hoopsight.pods" (list $ "gateway") }}})
          + {{ $w.autoscaling.target }} * (sum(rate(hoopsight_call_seconds_sum{ {{- $pods }}}[5m])) or vector(0))
          {{- end }}
{{- end }}
{{- end }}
