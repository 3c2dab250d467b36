{{- /* What the schema cannot say. */}}
{{- if not (regexMatch "^[a-z][a-z0-9-]{0,27}$" .Release.Name) }}
{{- fail "The release's name starts with a letter and has up to 28 letters, digits and hyphens" }}
{{- end }}
{{- with .Values.storage }}
{{- if and .url .existingClaim }}{{ fail "storage.url and storage.existingClaim: give only one" }}{{ end }}
{{- if and .existingSecret (not .url) }}{{ fail "storage.existingSecret: it needs storage.url" }}{{ end }}
{{- end }}
{{- $plays := get (include "hoopsight.workloads" . | fromJson) "triton-plays" }}
{{- if and $plays (eq (toString .Values.settings.shot_finder) "bpan") (not $plays.replicas) }}
{{- fail "triton.models.plays.replicas: settings.shot_finder=bpan needs at least 1" }}
{{- end }}
