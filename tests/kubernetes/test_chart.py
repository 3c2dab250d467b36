"""What the chart and the Compose file say, without a cluster."""

import json
import subprocess
import tomllib

import pytest
import yaml

from hoopsight.server.services import PORTS
from hoopsight.server.settings import ServerSettings
from hoopsight.settings import ShotFinder
from hoopsight.stages import manifests
from hoopsight_core.runtime import Tuning
from tests.kubernetes.control_plane import CHART, helm, rendered
from tests.servers import ROOT, program

SCHEMA = json.loads((CHART / "values.schema.json").read_text())
MODELS = set(manifests(ServerSettings()))
EXTERNAL = {
    "postgres": {"existingSecret": "database"},
    "storage": {"url": "s3://videos/club", "existingSecret": "bucket"},
    "secrets": {"existingSecret": "keys"},
    "mqtt": {"existingSecret": "broker"},
    "triton": {"defaults": {"tuning": "half"}},
}


@pytest.fixture(scope="module")
def defaults():
    return rendered()


def pods(resources):
    kinds = "Deployment", "StatefulSet", "Job"
    return {
        name.removeprefix("hoopsight-"): resource["spec"]["template"]
        for (kind, name), resource in resources.items()
        if kind in kinds
    }


def variables(pod):
    return {each["name"]: each for each in pod["spec"]["containers"][0]["env"]}


def is_setting(variable):
    return variable.removeprefix("HOOPSIGHT_").lower() in ServerSettings.model_fields


def test_the_chart_has_the_models_services_and_version_of_the_code(defaults):
    values = yaml.safe_load((CHART / "values.yaml").read_text())
    services = {name: port for name, port in PORTS.items() if name != "triton"}
    assert {name: service["port"] for name, service in values["services"].items()} == services
    assert set(SCHEMA["properties"]["services"]["propertyNames"]["enum"]) == set(services)
    assert set(values["triton"]["models"]) == set(SCHEMA["$defs"]["model"]["enum"]) == MODELS
    assert SCHEMA["$defs"]["workload"]["properties"]["tuning"]["enum"] == list(Tuning)
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert pods(defaults)["gateway"]["spec"]["containers"][0]["image"] == f"hoopsight:{version}"


def test_one_gpu_holds_every_model():
    resources = rendered(f"--values={CHART / 'values-one-gpu.yaml'}")
    [(name, pod)] = [each for each in pods(resources).items() if each[0].startswith("triton")]
    assert set(variables(pod)["HOOPSIGHT_TRITON_MODELS"]["value"].split(",")) == MODELS
    assert resources["Deployment", f"hoopsight-{name}"]["spec"]["strategy"] == {
        "rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}
    }


def test_the_code_knows_every_variable_and_setting():
    names = {name for pod in pods(rendered(values=EXTERNAL)).values() for name in variables(pod)}
    assert {"HOOPSIGHT_MQTT_URL", "HOOPSIGHT_GPU_TUNING"} <= names
    assert [name for name in names if name.startswith("HOOPSIGHT") and not is_setting(name)] == []
    fields = ServerSettings.model_json_schema()["properties"]
    fields["shot_finder"] = {"enum": list(ShotFinder)}
    for name, rule in SCHEMA["properties"]["settings"]["properties"].items():
        assert rule.items() <= fields[name].get("anyOf", [fields[name]])[0].items(), name


def test_external_stores_replace_the_bundled_ones():
    resources = rendered(values=EXTERNAL)
    assert not {"StatefulSet", "Secret"} & {kind for kind, _ in resources}
    worker = pods(resources)["worker"]
    assert worker["spec"]["containers"][0]["envFrom"] == [{"secretRef": {"name": "bucket"}}]
    assert not {"PGPASSWORD", "AWS_ENDPOINT"} & set(variables(worker))


def test_services_and_triton_hold_only_the_service_key(defaults):
    for name, pod in pods(defaults).items():
        if pod["metadata"]["labels"]["hoopsight/role"] in ("service", "triton"):
            held = [
                n for n, v in variables(pod).items() if "secretKeyRef" in v.get("valueFrom", {})
            ]
            assert held == ["HOOPSIGHT_SERVICE_KEY"], name


def test_the_network_policies_allow_the_calls_that_are_made_and_no_other(defaults):
    policies = [each["spec"] for (kind, _), each in defaults.items() if kind == "NetworkPolicy"]
    all_pods = pods(defaults)

    def selects(peer, name):
        labels, selector = all_pods[name]["metadata"]["labels"], peer.get("podSelector")
        return (
            selector
            and selector["matchLabels"].items() <= labels.items()
            and all(labels[e["key"]] in e["values"] for e in selector["matchExpressions"])
        )

    def peers(name, direction, side):
        [policy] = (policy for policy in policies if selects(policy, name))
        named = [peer for rule in policy.get(direction, []) for peer in rule.get(side, [])]
        return {other for other in all_pods if any(selects(peer, other) for peer in named)}

    for name, pod in all_pods.items():
        addresses = " ".join(each.get("value", "") for each in variables(pod).values())
        addresses += " ".join(addresses.replace("{model}", model) for model in MODELS)
        for callee in (other for other in all_pods if f"hoopsight-{other}.gym" in addresses):
            assert callee in peers(name, "egress", "to")
            assert name in peers(callee, "ingress", "from")
    assert peers("postgres", "ingress", "from") == {"gateway", "worker", "migrate"}
    assert peers("tracker", "ingress", "from") == {"gateway", "worker"}
    assert not peers("triton-pose", "egress", "to")


@pytest.mark.parametrize(
    ("setting", "named"),
    [
        ("gateway.replica=2", "replica"),
        ("gateway.replicas=-1", "gateway/replicas"),
        ("gateway.gpus=1", "gpus"),
        ("worker.resources.limits.memory=4GB", "worker/resources/limits/memory"),
        ("triton.models.pose.gpus=many", "triton/models/pose/gpus"),
        ("triton.models.poses.replicas=2", "poses"),
        ("triton.shared.a.models={pose},triton.shared.b.models={pose}", "triton.shared.b.models"),
        ("settings.retention_day=3", "retention_day"),
        ("settings.shot_finder=bpan", "triton.models.plays.replicas"),
        ("storage.url=gs://videos", "storage/url"),
        ("storage.url=s3://videos,storage.existingClaim=videos", "storage.existingClaim"),
        ("ingress.rest.host=hoops.example", "ingress.rest.tlsSecret"),
        ("autoscaling.enabled=true", "autoscaling.prometheusUrl"),
    ],
)
def test_a_bad_value_fails_the_install_and_is_named(setting, named):
    done = helm("install", "hoopsight", CHART, "--dry-run=client", f"--set={setting}")
    assert done.returncode
    assert named in done.stderr


def test_compose_names_targets_and_variables_that_exist(tmp_path):
    secrets = dict.fromkeys(
        ["HOOPSIGHT_API_KEY", "HOOPSIGHT_SERVICE_KEY", "POSTGRES_PASSWORD"], "x"
    )
    command = [program("docker-compose", "docker-compose"), "config", "--format=json"]
    text = subprocess.check_output(command, cwd=ROOT, env=secrets | {"HOME": str(tmp_path)})
    services = json.loads(text)["services"]
    for service in (each for each in services.values() if "build" in each):
        assert f" AS {service['build']['target']}\n" in (ROOT / "Dockerfile").read_text()
        assert all(map(is_setting, service["environment"].keys() - {"PGPASSWORD"}))
    assert {port["host_ip"] for port in services["gateway"]["ports"]} == {"127.0.0.1"}
