# The Grafana dashboard's panels, in order.
- title: Live frames
  query: sum by (fate) (rate(hoopsight_live_frames_total{$PODS}[5m]))
  legend: "{{fate}}"
  unit: ops
- title: Live delay, 95th percentile
  query: histogram_quantile(0.95, sum by (le) (rate(hoopsight_live_latency_seconds_bucket{$PODS}[5m])))
  legend: delay
  unit: s
- title: Time in each model's queue
  query: >-
    sum by (model) (rate(nv_inference_queue_duration_us{$PODS}[5m]))
    / sum by (model) (rate(nv_inference_request_success{$PODS}[5m]))
  legend: "{{model}}"
  unit: µs
- title: Batch size
  query: >-
    sum by (model) (rate(nv_inference_count{$PODS}[5m]))
    / sum by (model) (rate(nv_inference_exec_count{$PODS}[5m]))
  legend: "{{model}}"
  unit: short
- title: Pictures through each model
  query: sum by (model) (rate(nv_inference_count{$PODS}[5m]))
  legend: "{{model}}"
  unit: ops
- title: Waiting tasks
  query: max(hoopsight_waiting_tasks{$PODS})
  legend: tasks
  unit: short
- title: Calls and tasks
  query: sum by (status) (rate(hoopsight_call_seconds_count{$PODS}[5m]))
  legend: "{{status}}"
  unit: ops
- title: Time of a call, 95th percentile
  query: histogram_quantile(0.95, sum by (le, method) (rate(hoopsight_call_seconds_bucket{$PODS}[5m])))
  legend: "{{method}}"
  unit: s
- title: Cores in use, without Triton
  query: sum by (pod) (rate(process_cpu_seconds_total{$PODS}[5m]))
  legend: "{{pod}}"
  unit: short
