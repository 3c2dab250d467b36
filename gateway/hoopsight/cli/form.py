"""The command that compares a result folder's shots with a reference."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from hoopsight.cli.options import OverwriteOption
from hoopsight.report.figures import measure
from hoopsight.report.form import FormSection, measured, named_reference
from hoopsight.report.key_frames import reading_on
from hoopsight.report.page import templates
from hoopsight.results.summary import Summary
from hoopsight_core.errors import InputError, OutputError
from hoopsight_core.files import new_file
from hoopsight_core.video.reader import Video

LEAST_HEIGHT_M, MOST_HEIGHT_M = 0.9, 2.5


def form(
    folder: Annotated[Path, Argument(help="A result folder.")],
    reference: Annotated[
        Path | None, Option(help="The reference shot's result folder.", show_default="this one")
    ] = None,
    shot: Annotated[
        int | None, Option(min=1, help="The reference shot's number.", show_default="the best")
    ] = None,
    height: Annotated[
        float | None, Option(help="The player's height, in metres or centimetres.")
    ] = None,
    video: Annotated[Path | None, Option(help="The analysed video, for pictures.")] = None,
    out: Annotated[
        Path | None, Option(help="The page to write.", show_default="form.html in the folder")
    ] = None,
    overwrite: OverwriteOption = False,
) -> None:
    """Compare shooting form with a reference shot, from this video or another."""
    summary, target = Summary.read(folder), out or folder / "form.html"
    if not measured(summary):
        raise InputError(f"{folder} has no shot whose form was measured")
    if target.exists() and not overwrite:
        raise OutputError(f"{target} exists: choose another --out, or --overwrite")
    height_m = height / 100 if height and height > 10 else height
    if height_m is not None and not LEAST_HEIGHT_M <= height_m <= MOST_HEIGHT_M:
        raise InputError(f"--height {height:g} is not a height in metres or centimetres")
    with ExitStack() as opened:
        source = opened.enter_context(Video(video)) if video else None
        if source and (source.geometry.width, source.geometry.height) != (
            summary.width,
            summary.height,
        ):
            raise InputError(f"{video} is not the video of {folder}, which was {summary.source}")
        peek = opened.enter_context(reading_on(source)) if source else None
        section = FormSection(folder, summary, peek, measure(folder, summary).usual_players <= 1)
        section.height_m = height_m
        if reference or shot:
            own = reference is None or reference.resolve() == folder.resolve()
            section.reference = named_reference(reference or folder, shot, peek, own)
        shooters = section.shooters()
    page = templates().get_template("form_page.html")
    with new_file(target) as path:
        path.write_text(page.render(summary=summary, shooters=shooters, video=None), "utf-8")
    for shooter in shooters:
        sentences = [*(advice.text for advice in shooter["feedback"]), *shooter["patterns"]]
        print(*filter(None, [shooter["name"], *sentences]), sep="\n")
    print(f"Open {target}")
