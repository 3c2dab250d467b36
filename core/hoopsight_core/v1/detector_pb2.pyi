from hoopsight_core.v1 import stages_pb2 as _stages_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DescribeDetectorRequest(_message.Message):
    __slots__ = ("inference",)
    INFERENCE_FIELD_NUMBER: _ClassVar[int]
    inference: _stages_pb2.Inference
    def __init__(self, inference: _Optional[_Union[_stages_pb2.Inference, _Mapping]] = ...) -> None: ...

class DescribeDetectorResponse(_message.Message):
    __slots__ = ("model", "court_model", "court_width", "court_height", "fixed_width", "fixed_height")
    MODEL_FIELD_NUMBER: _ClassVar[int]
    COURT_MODEL_FIELD_NUMBER: _ClassVar[int]
    COURT_WIDTH_FIELD_NUMBER: _ClassVar[int]
    COURT_HEIGHT_FIELD_NUMBER: _ClassVar[int]
    FIXED_WIDTH_FIELD_NUMBER: _ClassVar[int]
    FIXED_HEIGHT_FIELD_NUMBER: _ClassVar[int]
    model: _stages_pb2.ModelUsed
    court_model: _stages_pb2.ModelUsed
    court_width: int
    court_height: int
    fixed_width: int
    fixed_height: int
    def __init__(self, model: _Optional[_Union[_stages_pb2.ModelUsed, _Mapping]] = ..., court_model: _Optional[_Union[_stages_pb2.ModelUsed, _Mapping]] = ..., court_width: _Optional[int] = ..., court_height: _Optional[int] = ..., fixed_width: _Optional[int] = ..., fixed_height: _Optional[int] = ...) -> None: ...

class DetectRequest(_message.Message):
    __slots__ = ("pictures", "visible", "ranking", "balls", "inference")
    PICTURES_FIELD_NUMBER: _ClassVar[int]
    VISIBLE_FIELD_NUMBER: _ClassVar[int]
    RANKING_FIELD_NUMBER: _ClassVar[int]
    BALLS_FIELD_NUMBER: _ClassVar[int]
    INFERENCE_FIELD_NUMBER: _ClassVar[int]
    pictures: _stages_pb2.Pictures
    visible: _containers.RepeatedScalarFieldContainer[float]
    ranking: bool
    balls: bool
    inference: _stages_pb2.Inference
    def __init__(self, pictures: _Optional[_Union[_stages_pb2.Pictures, _Mapping]] = ..., visible: _Optional[_Iterable[float]] = ..., ranking: _Optional[bool] = ..., balls: _Optional[bool] = ..., inference: _Optional[_Union[_stages_pb2.Inference, _Mapping]] = ...) -> None: ...

class DetectResponse(_message.Message):
    __slots__ = ("found",)
    FOUND_FIELD_NUMBER: _ClassVar[int]
    found: _containers.RepeatedCompositeFieldContainer[_stages_pb2.Detections]
    def __init__(self, found: _Optional[_Iterable[_Union[_stages_pb2.Detections, _Mapping]]] = ...) -> None: ...

class DetectBodiesRequest(_message.Message):
    __slots__ = ("picture", "inference")
    PICTURE_FIELD_NUMBER: _ClassVar[int]
    INFERENCE_FIELD_NUMBER: _ClassVar[int]
    picture: _stages_pb2.Pictures
    inference: _stages_pb2.Inference
    def __init__(self, picture: _Optional[_Union[_stages_pb2.Pictures, _Mapping]] = ..., inference: _Optional[_Union[_stages_pb2.Inference, _Mapping]] = ...) -> None: ...

class DetectBodiesResponse(_message.Message):
    __slots__ = ("xyxy", "score", "kind", "keypoints")
    XYXY_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    KEYPOINTS_FIELD_NUMBER: _ClassVar[int]
    xyxy: _containers.RepeatedScalarFieldContainer[float]
    score: _containers.RepeatedScalarFieldContainer[float]
    kind: _containers.RepeatedScalarFieldContainer[int]
    keypoints: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, xyxy: _Optional[_Iterable[float]] = ..., score: _Optional[_Iterable[float]] = ..., kind: _Optional[_Iterable[int]] = ..., keypoints: _Optional[_Iterable[float]] = ...) -> None: ...

class FindCourtRequest(_message.Message):
    __slots__ = ("picture", "inference")
    PICTURE_FIELD_NUMBER: _ClassVar[int]
    INFERENCE_FIELD_NUMBER: _ClassVar[int]
    picture: _stages_pb2.Pictures
    inference: _stages_pb2.Inference
    def __init__(self, picture: _Optional[_Union[_stages_pb2.Pictures, _Mapping]] = ..., inference: _Optional[_Union[_stages_pb2.Inference, _Mapping]] = ...) -> None: ...

class FindCourtResponse(_message.Message):
    __slots__ = ("lines", "floor")
    LINES_FIELD_NUMBER: _ClassVar[int]
    FLOOR_FIELD_NUMBER: _ClassVar[int]
    lines: _containers.RepeatedScalarFieldContainer[float]
    floor: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, lines: _Optional[_Iterable[float]] = ..., floor: _Optional[_Iterable[float]] = ...) -> None: ...
