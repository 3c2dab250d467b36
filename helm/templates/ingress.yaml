{{- range $api, $own := pick .Values.ingress "rest" "grpc" }}
{{- if $own.host }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "hoopsight.metadata" (list $ $api) | nindent 2 }}
  annotations: {{ toJson $own.annotations }}
spec:
  {{- with $.Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  tls:
    - hosts: [{{ quote $own.host }}]
      secretName: {{ required (printf "ingress.%s.tlsSecret: name the Secret that holds the certificate" $api) $own.tlsSecret | quote }}
  rules:
    - host: {{ quote $own.host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ $.Release.Name }}-gateway, port: {name: {{ $api }}}}
{{- end }}
{{- end }}
