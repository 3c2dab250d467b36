{{/* Every Deployment by component: its values over the defaults, with its role and ports. */}}
{{- define "hoopsight.workloads" -}}
{{- $v := .Values }}
{{- $layers := dict
  "gateway" (list $v.gateway (dict "role" "gateway" "ports" (dict "http" 8080 "grpc" 8081)))
  "worker" (list $v.worker (dict "role" "worker" "ports" dict)) }}
{{- range $name, $own := $v.services }}
  {{- $_ := set $layers $name (list $own (dict "role" "service" "ports" (dict "grpc" $own.port))) }}
{{- end }}
{{- range $name, $own := include "hoopsight.tritons" . | fromJson }}
  {{- $_ := set $layers (print "triton-" $name) (list $v.triton.defaults $own (dict "role" "triton" "ports" (dict "grpc" 8001))) }}
{{- end }}
{{- $all := dict }}
{{- range $component, $each := $layers }}
  {{- $workload := deepCopy $v.defaults }}
  {{- range $each }}{{ $workload = mergeOverwrite $workload (deepCopy .) }}{{ end }}
  {{- $_ := set $workload.ports "metrics" 9090 }}
  {{- $_ := set $workload "component" $component }}
  {{- $_ := set $workload "name" (print $.Release.Name "-" $component) }}
  {{- $_ := set $workload "autoscaled" (and $v.autoscaling.enabled (hasKey $workload "autoscaling") (gt (int $workload.replicas) 0)) }}
  {{- $_ := set $all $component $workload }}
{{- end }}
{{- toJson $all }}
{{- end }}

{{/* The shared Tritons, and one for each model that is left. */}}
{{- define "hoopsight.tritons" -}}
{{- $left := deepCopy .Values.triton.models }}
{{- $all := deepCopy .Values.triton.shared }}
{{- range $name, $own := $all }}
  {{- if hasKey $.Values.triton.models $name }}
    {{- fail (printf "triton.shared.%s: that is a model's name" $name) }}
  {{- end }}
  {{- range $own.models }}
    {{- if not (hasKey $left .) }}
      {{- fail (printf "triton.shared.%s.models: %s is in another group" $name .) }}
    {{- end }}
    {{- $_ := unset $left . }}
  {{- end }}
{{- end }}
{{- range $name, $own := $left }}
  {{- $_ := set $all $name (set $own "models" (list $name)) }}
{{- end }}
{{- toJson $all }}
{{- end }}

{{- define "hoopsight.bundledStorage" -}}
{{ if not (or .Values.storage.url .Values.storage.existingClaim) }}true{{ end }}
{{- end }}

{{- define "hoopsight.secret" -}}
{{ .Values.secrets.existingSecret | default (print .Release.Name "-keys") }}
{{- end }}

{{/* A PromQL matcher, from the root and a pattern of components. */}}
{{- define "hoopsight.pods" -}}
{{- $root := first . -}}
namespace="{{ $root.Release.Namespace }}",pod=~"{{ $root.Release.Name }}-({{ last . }})-[a-z0-9]+-[a-z0-9]+"
{{- end }}

{{/* The matcher of all our pods, in quotes that need no escaping in JSON. */}}
{{- define "hoopsight.ours" -}}
{{- $components := include "hoopsight.workloads" . | fromJson | keys | sortAlpha | join "|" }}
{{- include "hoopsight.pods" (list . $components) | replace "\"" "'" }}
{{- end }}
