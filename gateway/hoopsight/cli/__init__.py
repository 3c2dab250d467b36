"""The `hoopsight` command."""

import signal
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from hoopsight.cli import analysis, cluster, form, fusion, models, serving, tracking, upkeep
from hoopsight_core.errors import HoopsightError
from hoopsight_core.tuning import reuse_freed_memory

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (
    analysis.analyze,
    analysis.export,
    analysis.highlights,
    form.form,
    analysis.simulate,
    tracking.track,
    fusion.fuse,
    models.predict,
    models.train,
    models.evaluate,
    serving.serve,
    serving.triton_repository,
    upkeep.migrate,
    upkeep.backup,
    upkeep.restore,
):
    app.command()(command)
app.add_typer(serving.keys, name="keys")
app.add_typer(cluster.cluster, name="cluster")


@app.callback(invoke_without_command=True)
def hoopsight(
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Basketball video in; tracks, poses, shots and tactics out."""
    if show_version:
        print(version("hoopsight"))
        raise typer.Exit


def main() -> None:
    # Being stopped, or losing the terminal, cleans up as Ctrl-C does.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    reuse_freed_memory()
    try:
        app(prog_name="hoopsight")
    except HoopsightError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(
            f"Error: {error.filename}: {error.strerror}" if error.filename else f"Error: {error}"
        )
