{{/* These take a list: the root, and then a component or a workload. */}}

{{- define "hoopsight.selector" -}}
app.kubernetes.io/name: hoopsight
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
{{- with last . }}
app.kubernetes.io/component: {{ . }}
{{- end }}
{{- end }}

{{- define "hoopsight.metadata" -}}
name: {{ (first .).Release.Name }}{{ with last . }}-{{ . }}{{ end }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "hoopsight.selector" . | nindent 2 }}
{{- end }}

{{/* The restricted pod security level, for the user with the given number. */}}
{{- define "hoopsight.pod" -}}
automountServiceAccountToken: false
enableServiceLinks: false {{- /* their variables would start with HOOPSIGHT_ too */}}
securityContext:
  runAsNonRoot: true
  runAsUser: {{ last . }}
  runAsGroup: {{ last . }}
  fsGroup: {{ last . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}
{{- with (first .).Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "hoopsight.confined" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}

{{- define "hoopsight.placement" -}}
{{ pick . "nodeSelector" "tolerations" "affinity" | toYaml }}
{{- end }}

{{- define "hoopsight.image" -}}
{{- $image := (first .).Values.image -}}
image: "{{ with $image.registry }}{{ . }}/{{ end }}{{ last . }}:{{ $image.tag | default (first .).Chart.AppVersion }}"
imagePullPolicy: {{ $image.pullPolicy }}
{{- end }}
