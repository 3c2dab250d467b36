{{- $pods := include "hoopsight.ours" . }}
{{- $rules := .Files.Get "files/alerts.yaml" | replace "$PODS" $pods | replace "$RELEASE" .Release.Name }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "hoopsight.metadata" (list . "dashboard") | nindent 2 }}
    grafana_dashboard: "1"
data:
  {{ .Release.Namespace }}-{{ .Release.Name }}.json: {{ include "hoopsight.dashboard" . | replace "$PODS" $pods | quote }}
---
{{- if .Values.monitoring.operator }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  {{- include "hoopsight.metadata" (list . "") | nindent 2 }}
    {{- with .Values.monitoring.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels:
      {{- include "hoopsight.selector" (list . "") | nindent 6 }}
  podMetricsEndpoints:
    - {port: metrics, interval: 15s}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "hoopsight.metadata" (list . "") | nindent 2 }}
    {{- with .Values.monitoring.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  {{- $rules | nindent 2 }}
{{- else }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "hoopsight.metadata" (list . "alerts") | nindent 2 }}
data:
  alerts.yaml: {{ quote $rules }}
{{- end }}

{{- /* Lays the panels out two abreast. */}}
{{- define "hoopsight.dashboard" }}
{{- $panels := list }}
{{- range $i, $p := .Files.Get "files/panels.yaml" | fromYamlArray }}
{{- $panels = append $panels (dict
  "id" (add1 $i) "type" "timeseries" "title" $p.title
  "datasource" (dict "type" "prometheus" "uid" "${source}")
  "gridPos" (dict "x" (mul (mod $i 2) 12) "y" (mul (div $i 2) 8) "w" 12 "h" 8)
  "fieldConfig" (dict "defaults" (dict "unit" $p.unit) "overrides" list)
  "targets" (list (dict "refId" "A" "expr" $p.query "legendFormat" $p.legend))) }}
{{- end }}
{{- $name := print .Release.Namespace "/" .Release.Name }}
{{- dict
  "title" (print "Hoopsight " $name) "uid" (sha1sum $name) "schemaVersion" 39 "refresh" "30s"
  "time" (dict "from" "now-3h" "to" "now") "panels" $panels
  "templating" (dict "list" (list (dict "name" "source" "type" "datasource" "query" "prometheus")))
  | toJson }}
{{- end }}
