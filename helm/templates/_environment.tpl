{{/* From a list: the variable, the Secret and its key. */}}
{{- define "hoopsight.fromSecret" -}}
- name: {{ index . 0 }}
  valueFrom: {secretKeyRef: {name: {{ index . 1 | quote }}, key: {{ index . 2 }}}}
{{- end }}

{{- define "hoopsight.databaseEnv" -}}
{{- with .Values.postgres.existingSecret }}
{{ include "hoopsight.fromSecret" (list "HOOPSIGHT_DATABASE_URL" . "url") }}
{{- else }}
- {name: HOOPSIGHT_DATABASE_URL, value: "postgresql://hoopsight@{{ .Release.Name }}-postgres.{{ .Release.Namespace }}.svc/postgres"}
{{ include "hoopsight.fromSecret" (list "PGPASSWORD" (include "hoopsight.secret" .) "postgres-password") }}
{{- end }}
{{- end }}

{{- define "hoopsight.storageEnv" -}}
{{- if include "hoopsight.bundledStorage" . }}
- {name: HOOPSIGHT_STORAGE_URL, value: "s3://hoopsight"}
- {name: AWS_ENDPOINT, value: "http://{{ .Release.Name }}-storage.{{ .Release.Namespace }}.svc:8333"}
- {name: AWS_ALLOW_HTTP, value: "true"}
{{ include "hoopsight.storageKeyEnv" . }}
{{- else }}
- {name: HOOPSIGHT_STORAGE_URL, value: {{ .Values.storage.url | default "/files" | quote }}}
{{- end }}
{{- end }}

{{- define "hoopsight.storageKeyEnv" -}}
- {name: AWS_ACCESS_KEY_ID, value: hoopsight}
{{ include "hoopsight.fromSecret" (list "AWS_SECRET_ACCESS_KEY" (include "hoopsight.secret" .) "storage-key") }}
{{- end }}

{{/* From a list: the root and a workload. Each role gets only the secrets that it needs. */}}
{{- define "hoopsight.env" -}}
{{- $ := first . }}
{{- $w := last . }}
{{- $secret := include "hoopsight.secret" $ }}
{{- $address := printf "dns:///%s-%%s.%s.svc:%%v" $.Release.Name $.Release.Namespace -}}
- {name: HOME, value: /tmp}
- {name: TMPDIR, value: /tmp}
- {name: HOOPSIGHT_HOST, value: 0.0.0.0}
{{- range $name, $port := $w.ports }}
- {name: HOOPSIGHT_{{ upper $name }}_PORT, value: "{{ $port }}"}
{{- end }}
- name: HOOPSIGHT_THREADS
  valueFrom: {resourceFieldRef: {resource: requests.cpu, divisor: "1"}}
{{ include "hoopsight.fromSecret" (list "HOOPSIGHT_SERVICE_KEY" $secret "service-key") }}
{{- if eq $w.role "triton" }}
- {name: HOOPSIGHT_DEVICE, value: {{ if $w.gpus }}gpu{{ else }}cpu{{ end }}}
- {name: HOOPSIGHT_TRITON_MODELS, value: {{ join "," $w.models | quote }}}
  {{- with $w.tuning }}
- {name: HOOPSIGHT_GPU_TUNING, value: {{ . }}}
  {{- end }}
{{- else }}
- {name: HOOPSIGHT_TRITON_ADDRESS, value: {{ printf $address "triton-{model}" 8001 | quote }}}
{{- end }}
{{- if has $w.role (list "gateway" "worker") }}
  {{- range $name, $service := $.Values.services }}
- {name: HOOPSIGHT_{{ upper $name }}_ADDRESS, value: {{ printf $address $name $service.port | quote }}}
  {{- end }}
  {{- range $name, $value := $.Values.settings }}
- {name: HOOPSIGHT_{{ upper $name }}, value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}}
  {{- end }}
  {{- include "hoopsight.databaseEnv" $ }}
  {{- include "hoopsight.storageEnv" $ }}
{{- end }}
{{- if eq $w.role "gateway" }}
{{ include "hoopsight.fromSecret" (list "HOOPSIGHT_API_KEY" $secret "api-key") }}
  {{- with $.Values.mqtt.existingSecret }}
{{ include "hoopsight.fromSecret" (list "HOOPSIGHT_MQTT_URL" . "url") }}
  {{- end }}
{{- end }}
{{- end }}
