import pytest

from hoopsight import resources
from hoopsight.results.tables import SCHEMAS
from hoopsight_core.v1 import jobs_pb2, streams_pb2
from protos.generate import PACKAGE, generate


def code(folder):
    return {path.name: path.read_text() for path in folder.glob("*.py*") if path.is_file()}


def test_the_generated_code_is_fresh(tmp_path):
    generate(tmp_path)
    assert code(PACKAGE) == code(tmp_path), "run `make protos`"


@pytest.mark.parametrize("name", SCHEMAS)
def test_rows_have_the_columns_of_the_tables(name):
    row = streams_pb2.FrameResult.DESCRIPTOR.fields_by_name[name].message_type
    assert [field.name for field in row.fields] == SCHEMAS[name].names


@pytest.mark.parametrize("message", [jobs_pb2.Job, jobs_pb2.JobOptions, streams_pb2.Stream])
def test_rest_mirrors_grpc(message):
    assert list(message.DESCRIPTOR.fields_by_name) == list(
        getattr(resources, message.__name__).model_fields
    )
