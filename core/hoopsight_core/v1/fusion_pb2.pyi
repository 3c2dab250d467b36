from hoopsight_core.v1 import stages_pb2 as _stages_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DescribeFusionRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DescribeFusionResponse(_message.Message):
    __slots__ = ("model",)
    MODEL_FIELD_NUMBER: _ClassVar[int]
    model: _stages_pb2.ModelUsed
    def __init__(self, model: _Optional[_Union[_stages_pb2.ModelUsed, _Mapping]] = ...) -> None: ...

class FuseRequest(_message.Message):
    __slots__ = ("rig", "restore", "view", "finish", "snapshot")
    RIG_FIELD_NUMBER: _ClassVar[int]
    RESTORE_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    FINISH_FIELD_NUMBER: _ClassVar[int]
    SNAPSHOT_FIELD_NUMBER: _ClassVar[int]
    rig: Rig
    restore: bytes
    view: CameraView
    finish: bool
    snapshot: bool
    def __init__(self, rig: _Optional[_Union[Rig, _Mapping]] = ..., restore: _Optional[bytes] = ..., view: _Optional[_Union[CameraView, _Mapping]] = ..., finish: _Optional[bool] = ..., snapshot: _Optional[bool] = ...) -> None: ...

class FuseResponse(_message.Message):
    __slots__ = ("moments", "snapshot")
    MOMENTS_FIELD_NUMBER: _ClassVar[int]
    SNAPSHOT_FIELD_NUMBER: _ClassVar[int]
    moments: _containers.RepeatedCompositeFieldContainer[FusedMoment]
    snapshot: bytes
    def __init__(self, moments: _Optional[_Iterable[_Union[FusedMoment, _Mapping]]] = ..., snapshot: _Optional[bytes] = ...) -> None: ...

class Rig(_message.Message):
    __slots__ = ("cameras", "fps", "patience_s", "live")
    CAMERAS_FIELD_NUMBER: _ClassVar[int]
    FPS_FIELD_NUMBER: _ClassVar[int]
    PATIENCE_S_FIELD_NUMBER: _ClassVar[int]
    LIVE_FIELD_NUMBER: _ClassVar[int]
    cameras: _containers.RepeatedCompositeFieldContainer[RigCamera]
    fps: float
    patience_s: float
    live: bool
    def __init__(self, cameras: _Optional[_Iterable[_Union[RigCamera, _Mapping]]] = ..., fps: _Optional[float] = ..., patience_s: _Optional[float] = ..., live: _Optional[bool] = ...) -> None: ...

class RigCamera(_message.Message):
    __slots__ = ("matrix", "rotation", "translation", "width", "height", "distortion", "fisheye")
    MATRIX_FIELD_NUMBER: _ClassVar[int]
    ROTATION_FIELD_NUMBER: _ClassVar[int]
    TRANSLATION_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    DISTORTION_FIELD_NUMBER: _ClassVar[int]
    FISHEYE_FIELD_NUMBER: _ClassVar[int]
    matrix: _containers.RepeatedScalarFieldContainer[float]
    rotation: _containers.RepeatedScalarFieldContainer[float]
    translation: _containers.RepeatedScalarFieldContainer[float]
    width: int
    height: int
    distortion: _containers.RepeatedScalarFieldContainer[float]
    fisheye: bool
    def __init__(self, matrix: _Optional[_Iterable[float]] = ..., rotation: _Optional[_Iterable[float]] = ..., translation: _Optional[_Iterable[float]] = ..., width: _Optional[int] = ..., height: _Optional[int] = ..., distortion: _Optional[_Iterable[float]] = ..., fisheye: _Optional[bool] = ...) -> None: ...

class CameraView(_message.Message):
    __slots__ = ("camera", "time_s", "keypoints", "track_id", "balls")
    CAMERA_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    KEYPOINTS_FIELD_NUMBER: _ClassVar[int]
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    BALLS_FIELD_NUMBER: _ClassVar[int]
    camera: int
    time_s: float
    keypoints: _containers.RepeatedScalarFieldContainer[float]
    track_id: _containers.RepeatedScalarFieldContainer[int]
    balls: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, camera: _Optional[int] = ..., time_s: _Optional[float] = ..., keypoints: _Optional[_Iterable[float]] = ..., track_id: _Optional[_Iterable[int]] = ..., balls: _Optional[_Iterable[float]] = ...) -> None: ...

class FusedMoment(_message.Message):
    __slots__ = ("time_s", "bodies", "links", "ball_m")
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    BODIES_FIELD_NUMBER: _ClassVar[int]
    LINKS_FIELD_NUMBER: _ClassVar[int]
    BALL_M_FIELD_NUMBER: _ClassVar[int]
    time_s: float
    bodies: Bodies
    links: BodyLinks
    ball_m: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, time_s: _Optional[float] = ..., bodies: _Optional[_Union[Bodies, _Mapping]] = ..., links: _Optional[_Union[BodyLinks, _Mapping]] = ..., ball_m: _Optional[_Iterable[float]] = ...) -> None: ...

class Bodies(_message.Message):
    __slots__ = ("track_id", "joints_m", "views", "estimated")
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    JOINTS_M_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    ESTIMATED_FIELD_NUMBER: _ClassVar[int]
    track_id: _containers.RepeatedScalarFieldContainer[int]
    joints_m: _containers.RepeatedScalarFieldContainer[float]
    views: _containers.RepeatedScalarFieldContainer[int]
    estimated: _containers.RepeatedScalarFieldContainer[bool]
    def __init__(self, track_id: _Optional[_Iterable[int]] = ..., joints_m: _Optional[_Iterable[float]] = ..., views: _Optional[_Iterable[int]] = ..., estimated: _Optional[_Iterable[bool]] = ...) -> None: ...

class BodyLinks(_message.Message):
    __slots__ = ("track_id", "camera", "source", "error_px")
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    CAMERA_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    ERROR_PX_FIELD_NUMBER: _ClassVar[int]
    track_id: _containers.RepeatedScalarFieldContainer[int]
    camera: _containers.RepeatedScalarFieldContainer[int]
    source: _containers.RepeatedScalarFieldContainer[int]
    error_px: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, track_id: _Optional[_Iterable[int]] = ..., camera: _Optional[_Iterable[int]] = ..., source: _Optional[_Iterable[int]] = ..., error_px: _Optional[_Iterable[float]] = ...) -> None: ...
