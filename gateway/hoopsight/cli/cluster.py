"""Commands for an installation on Kubernetes."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

from hoopsight.cli.options import needing_extra

if TYPE_CHECKING:
    from hoopsight.cluster.release import Release

Kubeconfig = Annotated[Path | None, Option(show_default="as kubectl finds it")]
Context = Annotated[str | None, Option(show_default="the current one")]
Namespace = Annotated[str | None, Option("--namespace", "-n", show_default="the context's")]
Name = Annotated[str, Option("--release", help="The Helm release's name.")]
cluster = Typer(no_args_is_help=True, help="Check, watch and scale an installation on Kubernetes.")


@cluster.command()
def status(
    namespace: Namespace = None,
    name: Name = "hoopsight",
    kubeconfig: Kubeconfig = None,
    context: Context = None,
) -> None:
    """Print each model's and service's replicas and GPUs, and why a pod does not serve."""
    with _connect(kubeconfig, context, namespace, name) as release:
        from hoopsight.cluster.workloads import workloads

        found = workloads(release)
    print(f"{'WORKLOAD':18} {'READY':>7} {'GPUS':>5}  MODELS")
    for each in found:
        ready = f"{each.ready}/{each.wanted}"
        print(f"{each.component:18} {ready:>7} {each.gpus:5}  {', '.join(each.models)}".rstrip())
        for trouble in each.troubles:
            print(f"  {trouble}")


@cluster.command()
def scale(
    model: str,
    replicas: Annotated[int, Argument(min=0, max=10_000)],
    namespace: Namespace = None,
    name: Name = "hoopsight",
    kubeconfig: Kubeconfig = None,
    context: Context = None,
) -> None:
    """Set one model's replicas, or its autoscaler's minimum, until the next `helm upgrade`."""
    with _connect(kubeconfig, context, namespace, name) as release:
        from hoopsight.cluster import workloads

        host, autoscaled = workloads.scale(release, model, replicas)
    group = host.component.removeprefix("triton-")
    key = f"triton.{'models' if [group] == host.models else 'shared'}.{group}.replicas"
    print(f"Replicas of {', '.join(host.models)}: {'at least ' * autoscaled}{replicas}")
    print(f"To keep that after the next upgrade, set {key} in your values")


@cluster.command()
def check(
    values: Annotated[list[Path] | None, Option("--values", "-f", help="As for Helm.")] = None,
    sets: Annotated[list[str] | None, Option("--set", help="As for Helm.")] = None,
    chart: Path = Path("helm"),
    namespace: Namespace = None,
    name: Name = "hoopsight",
    kubeconfig: Kubeconfig = None,
    context: Context = None,
) -> None:
    """Check that the cluster has what an install with these values needs. Changes nothing."""
    with _connect(kubeconfig, context, namespace, name) as release:
        from hoopsight.cluster import preflight

        findings = preflight.check(release, chart, values or [], sets or [])
    marks = {True: "ok", None: "warning", False: "FAILED"}
    for passed, text in findings:
        print(f"{marks[passed]:8} {text}")
    raise Exit(int(any(finding.passed is False for finding in findings)))


def _connect(
    kubeconfig: Path | None, context: str | None, namespace: str | None, name: str
) -> AbstractContextManager["Release"]:
    with needing_extra("cluster"):
        from hoopsight.cluster.release import connect

    return connect(kubeconfig, context, namespace, name)
