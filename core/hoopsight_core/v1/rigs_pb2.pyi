import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from hoopsight_core.v1 import jobs_pb2 as _jobs_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class RigState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    RIG_STATE_UNSPECIFIED: _ClassVar[RigState]
    RIG_STATE_WAITING: _ClassVar[RigState]
    RIG_STATE_LIVE: _ClassVar[RigState]
    RIG_STATE_STOPPED: _ClassVar[RigState]

class MemberState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MEMBER_STATE_UNSPECIFIED: _ClassVar[MemberState]
    MEMBER_STATE_UNCHECKED: _ClassVar[MemberState]
    MEMBER_STATE_FUSED: _ClassVar[MemberState]
    MEMBER_STATE_LATE: _ClassVar[MemberState]
RIG_STATE_UNSPECIFIED: RigState
RIG_STATE_WAITING: RigState
RIG_STATE_LIVE: RigState
RIG_STATE_STOPPED: RigState
MEMBER_STATE_UNSPECIFIED: MemberState
MEMBER_STATE_UNCHECKED: MemberState
MEMBER_STATE_FUSED: MemberState
MEMBER_STATE_LATE: MemberState

class RigMember(_message.Message):
    __slots__ = ("stream_id", "state", "camera", "offset_s")
    STREAM_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    CAMERA_FIELD_NUMBER: _ClassVar[int]
    OFFSET_S_FIELD_NUMBER: _ClassVar[int]
    stream_id: str
    state: MemberState
    camera: str
    offset_s: float
    def __init__(self, stream_id: _Optional[str] = ..., state: _Optional[_Union[MemberState, str]] = ..., camera: _Optional[str] = ..., offset_s: _Optional[float] = ...) -> None: ...

class LiveRig(_message.Message):
    __slots__ = ("id", "name", "state", "error", "warnings", "members", "frames", "time_s", "created_at")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    FRAMES_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    state: RigState
    error: str
    warnings: _containers.RepeatedScalarFieldContainer[str]
    members: _containers.RepeatedCompositeFieldContainer[RigMember]
    frames: int
    time_s: float
    created_at: _timestamp_pb2.Timestamp
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., state: _Optional[_Union[RigState, str]] = ..., error: _Optional[str] = ..., warnings: _Optional[_Iterable[str]] = ..., members: _Optional[_Iterable[_Union[RigMember, _Mapping]]] = ..., frames: _Optional[int] = ..., time_s: _Optional[float] = ..., created_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class Pose3dRow(_message.Message):
    __slots__ = ("frame", "time_s", "track_id", "keypoints", "views", "estimated", "court_x_m", "court_y_m")
    FRAME_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    KEYPOINTS_FIELD_NUMBER: _ClassVar[int]
    VIEWS_FIELD_NUMBER: _ClassVar[int]
    ESTIMATED_FIELD_NUMBER: _ClassVar[int]
    COURT_X_M_FIELD_NUMBER: _ClassVar[int]
    COURT_Y_M_FIELD_NUMBER: _ClassVar[int]
    frame: int
    time_s: float
    track_id: int
    keypoints: _containers.RepeatedScalarFieldContainer[float]
    views: _containers.RepeatedScalarFieldContainer[int]
    estimated: bool
    court_x_m: float
    court_y_m: float
    def __init__(self, frame: _Optional[int] = ..., time_s: _Optional[float] = ..., track_id: _Optional[int] = ..., keypoints: _Optional[_Iterable[float]] = ..., views: _Optional[_Iterable[int]] = ..., estimated: _Optional[bool] = ..., court_x_m: _Optional[float] = ..., court_y_m: _Optional[float] = ...) -> None: ...

class Ball3dRow(_message.Message):
    __slots__ = ("frame", "time_s", "x_m", "y_m", "z_m")
    FRAME_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    X_M_FIELD_NUMBER: _ClassVar[int]
    Y_M_FIELD_NUMBER: _ClassVar[int]
    Z_M_FIELD_NUMBER: _ClassVar[int]
    frame: int
    time_s: float
    x_m: float
    y_m: float
    z_m: float
    def __init__(self, frame: _Optional[int] = ..., time_s: _Optional[float] = ..., x_m: _Optional[float] = ..., y_m: _Optional[float] = ..., z_m: _Optional[float] = ...) -> None: ...

class RigResult(_message.Message):
    __slots__ = ("frame", "time_s", "poses3d", "ball3d")
    FRAME_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    POSES3D_FIELD_NUMBER: _ClassVar[int]
    BALL3D_FIELD_NUMBER: _ClassVar[int]
    frame: int
    time_s: float
    poses3d: _containers.RepeatedCompositeFieldContainer[Pose3dRow]
    ball3d: _containers.RepeatedCompositeFieldContainer[Ball3dRow]
    def __init__(self, frame: _Optional[int] = ..., time_s: _Optional[float] = ..., poses3d: _Optional[_Iterable[_Union[Pose3dRow, _Mapping]]] = ..., ball3d: _Optional[_Iterable[_Union[Ball3dRow, _Mapping]]] = ...) -> None: ...

class AddRigRequest(_message.Message):
    __slots__ = ("name", "stream_ids", "calibration_files", "offsets_s", "patience_s")
    NAME_FIELD_NUMBER: _ClassVar[int]
    STREAM_IDS_FIELD_NUMBER: _ClassVar[int]
    CALIBRATION_FILES_FIELD_NUMBER: _ClassVar[int]
    OFFSETS_S_FIELD_NUMBER: _ClassVar[int]
    PATIENCE_S_FIELD_NUMBER: _ClassVar[int]
    name: str
    stream_ids: _containers.RepeatedScalarFieldContainer[str]
    calibration_files: _containers.RepeatedCompositeFieldContainer[_jobs_pb2.CalibrationFile]
    offsets_s: _containers.RepeatedScalarFieldContainer[float]
    patience_s: float
    def __init__(self, name: _Optional[str] = ..., stream_ids: _Optional[_Iterable[str]] = ..., calibration_files: _Optional[_Iterable[_Union[_jobs_pb2.CalibrationFile, _Mapping]]] = ..., offsets_s: _Optional[_Iterable[float]] = ..., patience_s: _Optional[float] = ...) -> None: ...

class AddRigResponse(_message.Message):
    __slots__ = ("rig",)
    RIG_FIELD_NUMBER: _ClassVar[int]
    rig: LiveRig
    def __init__(self, rig: _Optional[_Union[LiveRig, _Mapping]] = ...) -> None: ...

class GetRigRequest(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class GetRigResponse(_message.Message):
    __slots__ = ("rig",)
    RIG_FIELD_NUMBER: _ClassVar[int]
    rig: LiveRig
    def __init__(self, rig: _Optional[_Union[LiveRig, _Mapping]] = ...) -> None: ...

class ListRigsRequest(_message.Message):
    __slots__ = ("page_size", "page_token")
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListRigsResponse(_message.Message):
    __slots__ = ("rigs", "next_page_token")
    RIGS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    rigs: _containers.RepeatedCompositeFieldContainer[LiveRig]
    next_page_token: str
    def __init__(self, rigs: _Optional[_Iterable[_Union[LiveRig, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class StopRigRequest(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class StopRigResponse(_message.Message):
    __slots__ = ("rig",)
    RIG_FIELD_NUMBER: _ClassVar[int]
    rig: LiveRig
    def __init__(self, rig: _Optional[_Union[LiveRig, _Mapping]] = ...) -> None: ...

class DeleteRigRequest(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class DeleteRigResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SubscribeRigRequest(_message.Message):
    __slots__ = ("id", "after_frame")
    ID_FIELD_NUMBER: _ClassVar[int]
    AFTER_FRAME_FIELD_NUMBER: _ClassVar[int]
    id: str
    after_frame: int
    def __init__(self, id: _Optional[str] = ..., after_frame: _Optional[int] = ...) -> None: ...

class SubscribeRigResponse(_message.Message):
    __slots__ = ("result",)
    RESULT_FIELD_NUMBER: _ClassVar[int]
    result: RigResult
    def __init__(self, result: _Optional[_Union[RigResult, _Mapping]] = ...) -> None: ...
