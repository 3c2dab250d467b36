{{- /* From a list: the root, and roles. */}}
{{- define "hoopsight.roles" -}}
podSelector:
  matchLabels:
    {{- include "hoopsight.selector" (list (first .) "") | nindent 4 }}
  matchExpressions:
    - {key: hoopsight/role, operator: In, values: {{ rest . | toJson }}}
{{- end }}

{{- if .Values.networkPolicy.enabled }}
{{- $calls := dict
  "gateway" (list "service" "triton" "store")
  "worker" (list "service" "triton" "store")
  "migrate" (list "store")
  "service" (list "triton")
  "triton" list
  "store" list }}
{{- range $role, $callees := $calls }}
{{- $callers := list }}
{{- range $caller, $its := $calls }}{{ if has $role $its }}{{ $callers = append $callers $caller }}{{ end }}{{ end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "hoopsight.metadata" (list $ $role) | nindent 2 }}
spec:
  {{- include "hoopsight.roles" (list $ $role) | nindent 2 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: metrics}]
      from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: {{ quote $.Values.networkPolicy.monitoringNamespace }}}
    {{- if eq $role "gateway" }}
    - ports: [{port: http}, {port: grpc}]
    {{- else if $callers }}
    - ports: [{port: {{ eq $role "store" | ternary "store" "grpc" }}}]
      from:
        - {{- include "hoopsight.roles" (prepend $callers $) | nindent 10 }}
    {{- end }}
  {{- with $callees }}
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    - to:
        - {{- include "hoopsight.roles" (prepend . $) | nindent 10 }}
    {{- if has "store" . }}
    {{- range $.Values.networkPolicy.egress }}
    - {{ toJson . }}
    {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
{{- end }}
