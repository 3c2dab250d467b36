"""The alerts, autoscalers and panels, evaluated by Prometheus's own engine."""

import json
import subprocess

import pytest
import yaml

from tests.kubernetes.control_plane import rendered
from tests.servers import program

TASKS = 'method="task/segment",status="OK"'
# Metric, component, labels and a value for each minute.
HEALTHY = {
    "up": ("up", "pose", "", "1x40"),
    "waiting": ("hoopsight_waiting_tasks", "gateway", "", "6x40"),
    "tasks": ("hoopsight_call_seconds_count", "worker", TASKS, "0+1x40"),
    "busy": ("hoopsight_call_seconds_sum", "worker", TASKS, "0+60x40"),
    "calls": ("hoopsight_call_seconds_count", "pose", 'method="Pose",status="OK"', "0+600x40"),
    "errors": ("hoopsight_call_seconds_count", "pose", 'method="Pose",status="INTERNAL"', "0+6x40"),
    "queue": ("nv_inference_queue_duration_us", "triton-pose", 'model="pose"', "0+18000000x40"),
    "served": ("nv_inference_request_success", "triton-pose", 'model="pose"', "0+600x40"),
    "no_queue": ("nv_inference_queue_duration_us", "triton-court", 'model="court"', "0x40"),
    "idle": ("nv_inference_request_success", "triton-court", 'model="court"', "0x40"),
    "analysed": ("hoopsight_live_frames_total", "gateway", 'fate="analysed"', "0+1800x40"),
    "dropped": ("hoopsight_live_frames_total", "gateway", 'fate="dropped"', "0+18x40"),
}
FAULTS = {
    "HoopsightGatewayAbsent": {"waiting": "0x5 stale"},
    "HoopsightPodDown": {"up": "1x5 0x35"},
    "HoopsightCallsFailing": {"errors": "0+60x40"},
    "HoopsightJobsStalled": {"tasks": "7x40"},
    "HoopsightModelQueueing": {"queue": "0+180000000x40"},
    "HoopsightFramesDropped": {"dropped": "0+900x40"},
}


@pytest.fixture(scope="module")
def resources():
    return rendered(values={"autoscaling": {"enabled": True, "prometheusUrl": "http://prometheus"}})


def series(namespace="gym", **changes):
    return [
        {
            "series": f'{metric}{{namespace="{namespace}",pod="hoopsight-{pod}-6d4c-x7",{labels}}}',
            "values": changes.get(name, values),
        }
        for name, (metric, pod, labels, values) in HEALTHY.items()
    ]


def case(inputs, answers):
    """`answers` has each query's samples, by their labels, after 35 minutes."""
    checks = [
        {
            "expr": query,
            "eval_time": "35m",
            "exp_samples": [{"labels": labels, "value": value} for labels, value in found.items()],
        }
        for query, found in answers.items()
    ]
    return {"interval": "1m", "input_series": inputs, "promql_expr_test": checks}


def evaluate(resources, cases, folder):
    rules = resources["ConfigMap", "hoopsight-alerts"]["data"]["alerts.yaml"]
    (folder / "alerts.yaml").write_text(rules)
    (folder / "cases.yaml").write_text(yaml.dump({"rule_files": ["alerts.yaml"], "tests": cases}))
    command = [program("promtool", "prometheus"), "test", "rules", "cases.yaml"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert not done.returncode, done.stdout + done.stderr
    return [rule["alert"] for rule in yaml.safe_load(rules)["groups"][0]["rules"]]


def test_each_fault_fires_its_alert_alone(resources, tmp_path):
    firing = 'count by (alertname) (ALERTS{alertstate="firing"})'
    cases = [case(series() + series("elsewhere", up="0x40"), {firing: {}})]
    for alert, changes in FAULTS.items():
        cases.append(case(series(**changes), {firing: {f'{{alertname="{alert}"}}': 1}}))
    assert evaluate(resources, cases, tmp_path) == list(FAULTS)


def test_each_autoscaler_reads_its_own_queue(resources, tmp_path):
    def query(component):
        [trigger] = resources["ScaledObject", f"hoopsight-{component}"]["spec"]["triggers"]
        return f"round({trigger['metadata']['query']})"

    # 30 ms a request; an idle model; six waiting tasks and one busy worker, at two for each.
    wanted = {"triton-pose": 30, "triton-court": 0, "worker": 8}
    answers = {query(component): {"{}": value} for component, value in wanted.items()}
    evaluate(resources, [case(series(), answers)], tmp_path)
    assert "replicas" not in resources["Deployment", "hoopsight-triton-pose"]["spec"]


def test_the_panels_are_valid_queries(resources, tmp_path):
    [text] = resources["ConfigMap", "hoopsight-dashboard"]["data"].values()
    queries = {panel["title"]: panel["targets"][0]["expr"] for panel in json.loads(text)["panels"]}
    waiting = {queries["Waiting tasks"]: {"{}": 6}}
    cases = [case([], {query: {} for query in queries.values()}), case(series(), waiting)]
    evaluate(resources, cases, tmp_path)
