"""Generates the Python code of the protos: `python protos/generate.py [FOLDER]`."""

import re
import sys
from pathlib import Path
from subprocess import check_call
from tempfile import TemporaryDirectory

PROTOS = Path(__file__).resolve().parent
PACKAGE = PROTOS.parent / "core" / "hoopsight_core" / "v1"


def generate(package: Path) -> None:
    sources = sorted(str(path.relative_to(PROTOS)) for path in PROTOS.rglob("*.proto"))
    with TemporaryDirectory() as scratch:
        outputs = [f"--{kind}_out={scratch}" for kind in ("python", "pyi", "grpc_python")]
        check_call(
            [sys.executable, "-m", "grpc_tools.protoc", "-I.", *outputs, *sources], cwd=PROTOS
        )
        package.mkdir(exist_ok=True)
        for stale in package.glob("*_pb2*.py*"):
            stale.unlink()
        (package / "__init__.py").write_text('"""Generated from `protos/` by `make protos`."""\n')
        for path in Path(scratch).rglob("*_pb2*"):
            # Services may not import the gateway's package, whose name the API shares.
            code = re.sub(
                r"(from |DESCRIPTOR, ')hoopsight\.v1", r"\1hoopsight_core.v1", path.read_text()
            )
            if "class " in code or not path.stem.endswith("_grpc"):
                (package / path.name).write_text(code)


if __name__ == "__main__":
    generate(Path(sys.argv[1]) if sys.argv[1:] else PACKAGE)
