# The chart fills in the release's name, and the matcher of its pods.
groups:
  - name: hoopsight
    rules:
      - alert: HoopsightGatewayAbsent
        expr: absent(hoopsight_waiting_tasks{$PODS,pod=~'$RELEASE-gateway-.*'})
        for: 5m
        labels: {severity: critical}
        annotations: {summary: No gateway of $RELEASE is reporting.}
      - alert: HoopsightPodDown
        expr: up{$PODS} == 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.pod }} does not answer."}
      - alert: HoopsightCallsFailing
        expr: >-
          sum by (method) (rate(hoopsight_call_seconds_count{$PODS,status=~'INTERNAL|UNAVAILABLE|5..'}[5m]))
          / sum by (method) (rate(hoopsight_call_seconds_count{$PODS}[5m])) > 0.05
        for: 10m
        labels: {severity: critical}
        annotations: {summary: "Over 5% of {{ $labels.method }} fails."}
      - alert: HoopsightJobsStalled
        expr: >-
          max(hoopsight_waiting_tasks{$PODS}) > 0
          unless on () sum(rate(hoopsight_call_seconds_count{$PODS,method=~'task/.*',status='OK'}[15m])) > 0
        for: 15m
        labels: {severity: critical}
        annotations: {summary: "Tasks are waiting, and no worker finishes one."}
      - alert: HoopsightModelQueueing
        expr: >-
          sum by (model) (rate(nv_inference_queue_duration_us{$PODS}[5m])) / 1000
          / sum by (model) (rate(nv_inference_request_success{$PODS}[5m])) > 250
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "Requests wait over 250 ms for {{ $labels.model }}."}
      - alert: HoopsightFramesDropped
        expr: >-
          sum(rate(hoopsight_live_frames_total{$PODS,fate='dropped'}[5m]))
          / sum(rate(hoopsight_live_frames_total{$PODS}[5m])) > 0.1
        for: 10m
        labels: {severity: warning}
        annotations: {summary: Over 10% of live frames are dropped.}
