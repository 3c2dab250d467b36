{{- /* Before an upgrade, so that a migration that fails leaves the old pods running. */ -}}
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "hoopsight.metadata" (list . "migrate") | nindent 2 }}
  annotations:
    helm.sh/hook: post-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 4
  template:
    metadata:
      labels:
        {{- include "hoopsight.selector" (list . "migrate") | nindent 8 }}
        hoopsight/role: migrate
    spec:
      {{- include "hoopsight.pod" (list . 10001) | nindent 6 }}
      {{- include "hoopsight.placement" .Values.defaults | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: migrate
          {{- include "hoopsight.image" (list . "hoopsight") | nindent 10 }}
          command: [hoopsight, migrate]
          env:
            {{- include "hoopsight.databaseEnv" . | trim | nindent 12 }}
          resources: {{ toJson .Values.defaults.resources }}
          {{- include "hoopsight.confined" . | nindent 10 }}
