{{- /* A cluster IP would send all of a gRPC channel's calls to one pod, so these have none. */}}
{{- define "hoopsight.headless" }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "hoopsight.metadata" (list .root .name) | nindent 2 }}
spec:
  clusterIP: None
  ports:
    - {name: grpc, port: {{ .port }}, appProtocol: grpc}
  selector:
    {{- include "hoopsight.selector" (list .root .component) | nindent 4 }}
    {{- with .model }}
    hoopsight/model-{{ . }}: "true"
    {{- end }}
{{- end }}

{{- range $name, $service := .Values.services }}
{{- include "hoopsight.headless" (dict "root" $ "name" $name "port" $service.port "component" $name) }}
{{- end }}
{{- range $name, $_ := .Values.triton.models }}
{{- include "hoopsight.headless" (dict "root" $ "name" (print "triton-" $name) "port" 8001 "model" $name) }}
{{- end }}
{{- include "hoopsight.headless" (dict "root" $ "name" "grpc" "port" 8081 "component" "gateway") }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "hoopsight.metadata" (list . "gateway") | nindent 2 }}
spec:
  ports:
    - {name: rest, port: 8080}
    - {name: grpc, port: 8081, appProtocol: kubernetes.io/h2c}
  selector:
    {{- include "hoopsight.selector" (list . "gateway") | nindent 4 }}
