from hoopsight_core.v1 import rigs_pb2 as _rigs_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Table(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TABLE_UNSPECIFIED: _ClassVar[Table]
    TABLE_TRACKS: _ClassVar[Table]
    TABLE_OBJECTS: _ClassVar[Table]
    TABLE_POSES: _ClassVar[Table]
    TABLE_EVENTS: _ClassVar[Table]
    TABLE_ACTIONS: _ClassVar[Table]
    TABLE_POSES3D: _ClassVar[Table]
    TABLE_BALL3D: _ClassVar[Table]
TABLE_UNSPECIFIED: Table
TABLE_TRACKS: Table
TABLE_OBJECTS: Table
TABLE_POSES: Table
TABLE_EVENTS: Table
TABLE_ACTIONS: Table
TABLE_POSES3D: Table
TABLE_BALL3D: Table

class ListRowsRequest(_message.Message):
    __slots__ = ("id", "table", "start_s", "end_s", "track_id", "kind", "page_size", "page_token")
    ID_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    START_S_FIELD_NUMBER: _ClassVar[int]
    END_S_FIELD_NUMBER: _ClassVar[int]
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    id: str
    table: Table
    start_s: float
    end_s: float
    track_id: int
    kind: str
    page_size: int
    page_token: str
    def __init__(self, id: _Optional[str] = ..., table: _Optional[_Union[Table, str]] = ..., start_s: _Optional[float] = ..., end_s: _Optional[float] = ..., track_id: _Optional[int] = ..., kind: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListRowsResponse(_message.Message):
    __slots__ = ("tracks", "objects", "poses", "next_page_token", "events", "actions", "poses3d", "ball3d")
    TRACKS_FIELD_NUMBER: _ClassVar[int]
    OBJECTS_FIELD_NUMBER: _ClassVar[int]
    POSES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    POSES3D_FIELD_NUMBER: _ClassVar[int]
    BALL3D_FIELD_NUMBER: _ClassVar[int]
    tracks: _containers.RepeatedCompositeFieldContainer[TrackRow]
    objects: _containers.RepeatedCompositeFieldContainer[ObjectRow]
    poses: _containers.RepeatedCompositeFieldContainer[PoseRow]
    next_page_token: str
    events: _containers.RepeatedCompositeFieldContainer[EventRow]
    actions: _containers.RepeatedCompositeFieldContainer[ActionRow]
    poses3d: _containers.RepeatedCompositeFieldContainer[_rigs_pb2.Pose3dRow]
    ball3d: _containers.RepeatedCompositeFieldContainer[_rigs_pb2.Ball3dRow]
    def __init__(self, tracks: _Optional[_Iterable[_Union[TrackRow, _Mapping]]] = ..., objects: _Optional[_Iterable[_Union[ObjectRow, _Mapping]]] = ..., poses: _Optional[_Iterable[_Union[PoseRow, _Mapping]]] = ..., next_page_token: _Optional[str] = ..., events: _Optional[_Iterable[_Union[EventRow, _Mapping]]] = ..., actions: _Optional[_Iterable[_Union[ActionRow, _Mapping]]] = ..., poses3d: _Optional[_Iterable[_Union[_rigs_pb2.Pose3dRow, _Mapping]]] = ..., ball3d: _Optional[_Iterable[_Union[_rigs_pb2.Ball3dRow, _Mapping]]] = ...) -> None: ...

class TrackRow(_message.Message):
    __slots__ = ("camera", "frame", "time_s", "track_id", "role", "x1", "y1", "x2", "y2", "score", "team", "number", "court_x_m", "court_y_m", "interpolated")
    CAMERA_FIELD_NUMBER: _ClassVar[int]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    X1_FIELD_NUMBER: _ClassVar[int]
    Y1_FIELD_NUMBER: _ClassVar[int]
    X2_FIELD_NUMBER: _ClassVar[int]
    Y2_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    COURT_X_M_FIELD_NUMBER: _ClassVar[int]
    COURT_Y_M_FIELD_NUMBER: _ClassVar[int]
    INTERPOLATED_FIELD_NUMBER: _ClassVar[int]
    camera: int
    frame: int
    time_s: float
    track_id: int
    role: str
    x1: float
    y1: float
    x2: float
    y2: float
    score: float
    team: int
    number: str
    court_x_m: float
    court_y_m: float
    interpolated: bool
    def __init__(self, camera: _Optional[int] = ..., frame: _Optional[int] = ..., time_s: _Optional[float] = ..., track_id: _Optional[int] = ..., role: _Optional[str] = ..., x1: _Optional[float] = ..., y1: _Optional[float] = ..., x2: _Optional[float] = ..., y2: _Optional[float] = ..., score: _Optional[float] = ..., team: _Optional[int] = ..., number: _Optional[str] = ..., court_x_m: _Optional[float] = ..., court_y_m: _Optional[float] = ..., interpolated: _Optional[bool] = ...) -> None: ...

class ObjectRow(_message.Message):
    __slots__ = ("camera", "frame", "time_s", "kind", "x1", "y1", "x2", "y2", "score", "interpolated")
    CAMERA_FIELD_NUMBER: _ClassVar[int]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    X1_FIELD_NUMBER: _ClassVar[int]
    Y1_FIELD_NUMBER: _ClassVar[int]
    X2_FIELD_NUMBER: _ClassVar[int]
    Y2_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    INTERPOLATED_FIELD_NUMBER: _ClassVar[int]
    camera: int
    frame: int
    time_s: float
    kind: str
    x1: float
    y1: float
    x2: float
    y2: float
    score: float
    interpolated: bool
    def __init__(self, camera: _Optional[int] = ..., frame: _Optional[int] = ..., time_s: _Optional[float] = ..., kind: _Optional[str] = ..., x1: _Optional[float] = ..., y1: _Optional[float] = ..., x2: _Optional[float] = ..., y2: _Optional[float] = ..., score: _Optional[float] = ..., interpolated: _Optional[bool] = ...) -> None: ...

class PoseRow(_message.Message):
    __slots__ = ("camera", "frame", "time_s", "track_id", "keypoints", "interpolated")
    CAMERA_FIELD_NUMBER: _ClassVar[int]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    KEYPOINTS_FIELD_NUMBER: _ClassVar[int]
    INTERPOLATED_FIELD_NUMBER: _ClassVar[int]
    camera: int
    frame: int
    time_s: float
    track_id: int
    keypoints: _containers.RepeatedScalarFieldContainer[float]
    interpolated: bool
    def __init__(self, camera: _Optional[int] = ..., frame: _Optional[int] = ..., time_s: _Optional[float] = ..., track_id: _Optional[int] = ..., keypoints: _Optional[_Iterable[float]] = ..., interpolated: _Optional[bool] = ...) -> None: ...

class EventRow(_message.Message):
    __slots__ = ("frame", "time_s", "end_s", "kind", "track_id", "other_track_id", "team", "detail", "zone", "court_x_m", "court_y_m", "distance_m", "score")
    FRAME_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    END_S_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    OTHER_TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    DETAIL_FIELD_NUMBER: _ClassVar[int]
    ZONE_FIELD_NUMBER: _ClassVar[int]
    COURT_X_M_FIELD_NUMBER: _ClassVar[int]
    COURT_Y_M_FIELD_NUMBER: _ClassVar[int]
    DISTANCE_M_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    frame: int
    time_s: float
    end_s: float
    kind: str
    track_id: int
    other_track_id: int
    team: int
    detail: str
    zone: str
    court_x_m: float
    court_y_m: float
    distance_m: float
    score: float
    def __init__(self, frame: _Optional[int] = ..., time_s: _Optional[float] = ..., end_s: _Optional[float] = ..., kind: _Optional[str] = ..., track_id: _Optional[int] = ..., other_track_id: _Optional[int] = ..., team: _Optional[int] = ..., detail: _Optional[str] = ..., zone: _Optional[str] = ..., court_x_m: _Optional[float] = ..., court_y_m: _Optional[float] = ..., distance_m: _Optional[float] = ..., score: _Optional[float] = ...) -> None: ...

class ActionRow(_message.Message):
    __slots__ = ("frame", "time_s", "end_s", "track_id", "action", "score")
    FRAME_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    END_S_FIELD_NUMBER: _ClassVar[int]
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    ACTION_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    frame: int
    time_s: float
    end_s: float
    track_id: int
    action: str
    score: float
    def __init__(self, frame: _Optional[int] = ..., time_s: _Optional[float] = ..., end_s: _Optional[float] = ..., track_id: _Optional[int] = ..., action: _Optional[str] = ..., score: _Optional[float] = ...) -> None: ...
