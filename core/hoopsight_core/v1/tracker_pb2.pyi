from hoopsight_core.v1 import stages_pb2 as _stages_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DescribeTrackerRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DescribeTrackerResponse(_message.Message):
    __slots__ = ("model",)
    MODEL_FIELD_NUMBER: _ClassVar[int]
    model: _stages_pb2.ModelUsed
    def __init__(self, model: _Optional[_Union[_stages_pb2.ModelUsed, _Mapping]] = ...) -> None: ...

class TrackRequest(_message.Message):
    __slots__ = ("restore", "detections", "time_s", "snapshot", "appearance", "camera_motion", "cut", "poses")
    RESTORE_FIELD_NUMBER: _ClassVar[int]
    DETECTIONS_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    SNAPSHOT_FIELD_NUMBER: _ClassVar[int]
    APPEARANCE_FIELD_NUMBER: _ClassVar[int]
    CAMERA_MOTION_FIELD_NUMBER: _ClassVar[int]
    CUT_FIELD_NUMBER: _ClassVar[int]
    POSES_FIELD_NUMBER: _ClassVar[int]
    restore: bytes
    detections: _stages_pb2.Detections
    time_s: float
    snapshot: bool
    appearance: _containers.RepeatedScalarFieldContainer[float]
    camera_motion: _containers.RepeatedScalarFieldContainer[float]
    cut: bool
    poses: EarlierPoses
    def __init__(self, restore: _Optional[bytes] = ..., detections: _Optional[_Union[_stages_pb2.Detections, _Mapping]] = ..., time_s: _Optional[float] = ..., snapshot: _Optional[bool] = ..., appearance: _Optional[_Iterable[float]] = ..., camera_motion: _Optional[_Iterable[float]] = ..., cut: _Optional[bool] = ..., poses: _Optional[_Union[EarlierPoses, _Mapping]] = ...) -> None: ...

class EarlierPoses(_message.Message):
    __slots__ = ("track_id", "time_s", "keypoints")
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    KEYPOINTS_FIELD_NUMBER: _ClassVar[int]
    track_id: _containers.RepeatedScalarFieldContainer[int]
    time_s: _containers.RepeatedScalarFieldContainer[float]
    keypoints: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, track_id: _Optional[_Iterable[int]] = ..., time_s: _Optional[_Iterable[float]] = ..., keypoints: _Optional[_Iterable[float]] = ...) -> None: ...

class TrackResponse(_message.Message):
    __slots__ = ("tracks", "snapshot")
    TRACKS_FIELD_NUMBER: _ClassVar[int]
    SNAPSHOT_FIELD_NUMBER: _ClassVar[int]
    tracks: TrackedBoxes
    snapshot: bytes
    def __init__(self, tracks: _Optional[_Union[TrackedBoxes, _Mapping]] = ..., snapshot: _Optional[bytes] = ...) -> None: ...

class TrackedBoxes(_message.Message):
    __slots__ = ("xyxy", "score", "kind", "interpolated", "track_id")
    XYXY_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    INTERPOLATED_FIELD_NUMBER: _ClassVar[int]
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    xyxy: _containers.RepeatedScalarFieldContainer[float]
    score: _containers.RepeatedScalarFieldContainer[float]
    kind: _containers.RepeatedScalarFieldContainer[int]
    interpolated: _containers.RepeatedScalarFieldContainer[bool]
    track_id: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, xyxy: _Optional[_Iterable[float]] = ..., score: _Optional[_Iterable[float]] = ..., kind: _Optional[_Iterable[int]] = ..., interpolated: _Optional[_Iterable[bool]] = ..., track_id: _Optional[_Iterable[int]] = ...) -> None: ...
