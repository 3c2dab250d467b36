{{- /* The bundled stores, for a trial: one pod and one volume each. */}}
{{- define "hoopsight.store" }}
{{- $id := list .root .name }}
{{- $own := get .root.Values .name }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "hoopsight.metadata" $id | nindent 2 }}
spec:
  ports:
    - {name: store, port: {{ .port }}}
  selector:
    {{- include "hoopsight.selector" $id | nindent 4 }}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "hoopsight.metadata" $id | nindent 2 }}
spec:
  serviceName: {{ .root.Release.Name }}-{{ .name }}
  selector:
    matchLabels:
      {{- include "hoopsight.selector" $id | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "hoopsight.selector" $id | nindent 8 }}
        hoopsight/role: store
    spec:
      {{- include "hoopsight.pod" (list .root .user) | nindent 6 }}
      {{- include "hoopsight.placement" .root.Values.defaults | nindent 6 }}
      containers:
        - name: {{ .name }}
          image: {{ quote $own.image }}
          {{- include (print "hoopsight." .name) .root | nindent 10 }}
          ports:
            - {name: store, containerPort: {{ .port }}}
          resources: {{ toJson $own.resources }}
          {{- include "hoopsight.confined" . | nindent 10 }}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
            - {name: shm, mountPath: /dev/shm}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: shm, emptyDir: {medium: Memory}}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: {{ $own.size }}}}
        {{- with $own.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
{{- end }}

{{- define "hoopsight.postgres" -}}
command:
  - bash
  - -ec
  - |
    if [ ! -d "$PGDATA" ]; then
      rm -rf "$PGDATA.new"
      initdb -D "$PGDATA.new" -E UTF8 --locale=C -A scram-sha-256 --pwfile=<(printenv PGPASSWORD) -U hoopsight
      echo 'host all all all scram-sha-256' >>"$PGDATA.new/pg_hba.conf"
      mv "$PGDATA.new" "$PGDATA"
    fi
    chmod 700 "$PGDATA"
    exec postgres -h 0.0.0.0 -k /tmp -c max_connections=300 -c shared_buffers=256MB
env:
  - {name: PGDATA, value: /data/postgres}
  {{- include "hoopsight.fromSecret" (list "PGPASSWORD" (include "hoopsight.secret" .) "postgres-password") | nindent 2 }}
readinessProbe:
  exec: {command: [pg_isready, -h, /tmp, -U, hoopsight, -d, postgres]}
  timeoutSeconds: 5
{{- end }}

{{- /* Only its S3 port asks for a key, so the others stay inside the pod. */}}
{{- define "hoopsight.storage" -}}
command:
  - weed
  - -logtostderr
  - server
  - -dir=/data
  - -ip=127.0.0.1
  - -ip.bind=127.0.0.1
  - -master.telemetry=false
  - -master.volumeSizeLimitMB=1024
  - -volume.max=0
  - -volume.port=9340
  - -s3
  - -s3.ip.bind=0.0.0.0
  - -s3.port.iceberg=0
env:
  {{- include "hoopsight.storageKeyEnv" . | nindent 2 }}
readinessProbe:
  httpGet: {path: /healthz, port: store}
  timeoutSeconds: 5
{{- end }}

{{- if not .Values.postgres.existingSecret }}
{{- include "hoopsight.store" (dict "root" . "name" "postgres" "port" 5432 "user" 999) }}
{{- end }}
{{- if include "hoopsight.bundledStorage" . }}
{{- include "hoopsight.store" (dict "root" . "name" "storage" "port" 8333 "user" 1000) }}
{{- end }}
