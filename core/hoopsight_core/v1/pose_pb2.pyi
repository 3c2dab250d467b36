from hoopsight_core.v1 import stages_pb2 as _stages_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DescribePoseRequest(_message.Message):
    __slots__ = ("inference",)
    INFERENCE_FIELD_NUMBER: _ClassVar[int]
    inference: _stages_pb2.Inference
    def __init__(self, inference: _Optional[_Union[_stages_pb2.Inference, _Mapping]] = ...) -> None: ...

class DescribePoseResponse(_message.Message):
    __slots__ = ("model", "crop_width", "crop_height", "number_model", "crop_margin")
    MODEL_FIELD_NUMBER: _ClassVar[int]
    CROP_WIDTH_FIELD_NUMBER: _ClassVar[int]
    CROP_HEIGHT_FIELD_NUMBER: _ClassVar[int]
    NUMBER_MODEL_FIELD_NUMBER: _ClassVar[int]
    CROP_MARGIN_FIELD_NUMBER: _ClassVar[int]
    model: _stages_pb2.ModelUsed
    crop_width: int
    crop_height: int
    number_model: _stages_pb2.ModelUsed
    crop_margin: float
    def __init__(self, model: _Optional[_Union[_stages_pb2.ModelUsed, _Mapping]] = ..., crop_width: _Optional[int] = ..., crop_height: _Optional[int] = ..., number_model: _Optional[_Union[_stages_pb2.ModelUsed, _Mapping]] = ..., crop_margin: _Optional[float] = ...) -> None: ...

class LocateRequest(_message.Message):
    __slots__ = ("crops", "inference")
    CROPS_FIELD_NUMBER: _ClassVar[int]
    INFERENCE_FIELD_NUMBER: _ClassVar[int]
    crops: _stages_pb2.Pictures
    inference: _stages_pb2.Inference
    def __init__(self, crops: _Optional[_Union[_stages_pb2.Pictures, _Mapping]] = ..., inference: _Optional[_Union[_stages_pb2.Inference, _Mapping]] = ...) -> None: ...

class LocateResponse(_message.Message):
    __slots__ = ("keypoints",)
    KEYPOINTS_FIELD_NUMBER: _ClassVar[int]
    keypoints: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, keypoints: _Optional[_Iterable[float]] = ...) -> None: ...

class ReadNumbersRequest(_message.Message):
    __slots__ = ("crops", "inference")
    CROPS_FIELD_NUMBER: _ClassVar[int]
    INFERENCE_FIELD_NUMBER: _ClassVar[int]
    crops: _stages_pb2.Pictures
    inference: _stages_pb2.Inference
    def __init__(self, crops: _Optional[_Union[_stages_pb2.Pictures, _Mapping]] = ..., inference: _Optional[_Union[_stages_pb2.Inference, _Mapping]] = ...) -> None: ...

class ReadNumbersResponse(_message.Message):
    __slots__ = ("chances",)
    CHANCES_FIELD_NUMBER: _ClassVar[int]
    chances: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, chances: _Optional[_Iterable[float]] = ...) -> None: ...
