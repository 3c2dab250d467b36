from hoopsight_core.v1 import stages_pb2 as _stages_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ActionModel(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ACTION_MODEL_UNSPECIFIED: _ClassVar[ActionModel]
    ACTION_MODEL_ACTIONS: _ClassVar[ActionModel]
    ACTION_MODEL_PLAYS: _ClassVar[ActionModel]
ACTION_MODEL_UNSPECIFIED: ActionModel
ACTION_MODEL_ACTIONS: ActionModel
ACTION_MODEL_PLAYS: ActionModel

class DescribeActionRequest(_message.Message):
    __slots__ = ("model", "inference")
    MODEL_FIELD_NUMBER: _ClassVar[int]
    INFERENCE_FIELD_NUMBER: _ClassVar[int]
    model: ActionModel
    inference: _stages_pb2.Inference
    def __init__(self, model: _Optional[_Union[ActionModel, str]] = ..., inference: _Optional[_Union[_stages_pb2.Inference, _Mapping]] = ...) -> None: ...

class DescribeActionResponse(_message.Message):
    __slots__ = ("model", "input_name", "dtype", "shape")
    MODEL_FIELD_NUMBER: _ClassVar[int]
    INPUT_NAME_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    model: _stages_pb2.ModelUsed
    input_name: str
    dtype: str
    shape: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, model: _Optional[_Union[_stages_pb2.ModelUsed, _Mapping]] = ..., input_name: _Optional[str] = ..., dtype: _Optional[str] = ..., shape: _Optional[_Iterable[int]] = ...) -> None: ...

class RecogniseRequest(_message.Message):
    __slots__ = ("model", "inference", "windows")
    MODEL_FIELD_NUMBER: _ClassVar[int]
    INFERENCE_FIELD_NUMBER: _ClassVar[int]
    WINDOWS_FIELD_NUMBER: _ClassVar[int]
    model: ActionModel
    inference: _stages_pb2.Inference
    windows: bytes
    def __init__(self, model: _Optional[_Union[ActionModel, str]] = ..., inference: _Optional[_Union[_stages_pb2.Inference, _Mapping]] = ..., windows: _Optional[bytes] = ...) -> None: ...

class RecogniseResponse(_message.Message):
    __slots__ = ("outputs",)
    class Output(_message.Message):
        __slots__ = ("shape", "values")
        SHAPE_FIELD_NUMBER: _ClassVar[int]
        VALUES_FIELD_NUMBER: _ClassVar[int]
        shape: _containers.RepeatedScalarFieldContainer[int]
        values: _containers.RepeatedScalarFieldContainer[float]
        def __init__(self, shape: _Optional[_Iterable[int]] = ..., values: _Optional[_Iterable[float]] = ...) -> None: ...
    class OutputsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: RecogniseResponse.Output
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[RecogniseResponse.Output, _Mapping]] = ...) -> None: ...
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    outputs: _containers.MessageMap[str, RecogniseResponse.Output]
    def __init__(self, outputs: _Optional[_Mapping[str, RecogniseResponse.Output]] = ...) -> None: ...
