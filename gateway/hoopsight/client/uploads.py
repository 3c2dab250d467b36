"""The caller's files, as the gateway takes them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from hoopsight.messages import to_message
from hoopsight.resources import MAX_CALIBRATION_BYTES, JobOptions, Submission, as_text, checked
from hoopsight_core.errors import InputError
from hoopsight_core.v1.jobs_pb2 import SubmitJobRequest
from hoopsight_fusion.calibration.files import PAIRS, SUFFIXES

CHUNK_BYTES = 1 << 20


class Upload:
    def __init__(
        self, videos: str | Path | Sequence[str | Path], key: str, options: dict[str, Any]
    ) -> None:
        self._videos = list(map(Path, [videos] if isinstance(videos, str | Path) else videos))
        if not self._videos:
            raise InputError("Give at least one video")
        if missing := [video for video in self._videos if not video.is_file()]:
            raise InputError(f"{missing[0]} is not a file")
        if unknown := options.keys() - JobOptions.model_fields.keys():
            raise InputError(f"Unknown option {min(unknown)}")
        if len(self._videos) > 1 and options.get("calibration"):
            files = calibration_files(Path(options["calibration"]))
            options = options | {"calibration": "", "calibration_files": files}
        first, *others = ({"name": v.name, "size": v.stat().st_size} for v in self._videos)
        given = {"options": with_texts(options), "idempotency_key": key, "other_videos": others}
        submission = checked(Submission, first | given)
        self._first = to_message(SubmitJobRequest, submission, size=first["size"])

    def parts(self) -> Iterator[SubmitJobRequest]:
        yield self._first
        for video in self._videos:
            with video.open("rb") as file:
                while chunk := file.read(CHUNK_BYTES):
                    yield SubmitJobRequest(chunk=chunk)


def with_texts(options: dict[str, Any]) -> dict[str, Any]:
    files = {name: Path(options[name]) for name in ("calibration", "roster") if options.get(name)}
    return options | {name: _text(path) for name, path in files.items()}


def calibration_files(path: Path) -> list[dict[str, str]]:
    """What `--calibration` would read: a folder's files, or a file with its other half."""
    files = [path]
    if path.is_dir():
        files = [f for f in path.iterdir() if f.suffix.lower() in (*SUFFIXES, ".csv")]
        if not files:
            raise InputError(f"{path} holds no calibration")
    elif path.exists() and (pair := next((p for p in PAIRS if path.stem.lower() in p), None)):
        halves = (f for f in path.parent.iterdir() if f.stem.lower() in pair)
        files = list({path, *(f for f in halves if f.suffix.lower() in SUFFIXES)})
    shown = (file for file in sorted(files) if file == path or file.name[0] != ".")
    return [{"name": file.name, "text": _text(file)} for file in shown]


def _text(path: Path) -> str:
    if not path.is_file():
        raise InputError(f"{path} is not a file")
    if path.stat().st_size > MAX_CALIBRATION_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_CALIBRATION_BYTES // 1_000_000} MB")
    return as_text(path.read_bytes())
