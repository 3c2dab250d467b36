apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "hoopsight.metadata" (list . "") | nindent 2 }}
  annotations: {{ toJson .Values.serviceAccount.annotations }}
automountServiceAccountToken: false
{{- if not .Values.secrets.existingSecret }}
{{- $stored := (lookup "v1" "Secret" .Release.Namespace (include "hoopsight.secret" .)).data | default dict }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "hoopsight.metadata" (list . "keys") | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep {{- /* as are the volumes that it opens */}}
data:
  {{- range list "api-key" "service-key" "postgres-password" "storage-key" }}
  {{ . }}: {{ get $stored . | default (randAlphaNum 40 | b64enc) | quote }}
  {{- end }}
{{- end }}
