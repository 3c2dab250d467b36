import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ShotAt(_message.Message):
    __slots__ = ("release_s",)
    RELEASE_S_FIELD_NUMBER: _ClassVar[int]
    release_s: float
    def __init__(self, release_s: _Optional[float] = ...) -> None: ...

class ShotEdit(_message.Message):
    __slots__ = ("release_s", "outcome", "zone", "track_id", "court_x_m", "court_y_m")
    RELEASE_S_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    ZONE_FIELD_NUMBER: _ClassVar[int]
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    COURT_X_M_FIELD_NUMBER: _ClassVar[int]
    COURT_Y_M_FIELD_NUMBER: _ClassVar[int]
    release_s: float
    outcome: str
    zone: str
    track_id: int
    court_x_m: float
    court_y_m: float
    def __init__(self, release_s: _Optional[float] = ..., outcome: _Optional[str] = ..., zone: _Optional[str] = ..., track_id: _Optional[int] = ..., court_x_m: _Optional[float] = ..., court_y_m: _Optional[float] = ...) -> None: ...

class PlayerEdit(_message.Message):
    __slots__ = ("track_id", "name", "number", "team")
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    track_id: int
    name: str
    number: str
    team: int
    def __init__(self, track_id: _Optional[int] = ..., name: _Optional[str] = ..., number: _Optional[str] = ..., team: _Optional[int] = ...) -> None: ...

class TeamEdit(_message.Message):
    __slots__ = ("team", "name")
    TEAM_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    team: int
    name: str
    def __init__(self, team: _Optional[int] = ..., name: _Optional[str] = ...) -> None: ...

class Merge(_message.Message):
    __slots__ = ("track_id", "into_track_id")
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    INTO_TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    track_id: int
    into_track_id: int
    def __init__(self, track_id: _Optional[int] = ..., into_track_id: _Optional[int] = ...) -> None: ...

class Split(_message.Message):
    __slots__ = ("track_id", "time_s")
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    track_id: int
    time_s: float
    def __init__(self, track_id: _Optional[int] = ..., time_s: _Optional[float] = ...) -> None: ...

class CourtEdit(_message.Message):
    __slots__ = ("points", "start_s", "end_s")
    POINTS_FIELD_NUMBER: _ClassVar[int]
    START_S_FIELD_NUMBER: _ClassVar[int]
    END_S_FIELD_NUMBER: _ClassVar[int]
    points: str
    start_s: float
    end_s: float
    def __init__(self, points: _Optional[str] = ..., start_s: _Optional[float] = ..., end_s: _Optional[float] = ...) -> None: ...

class Edit(_message.Message):
    __slots__ = ("add_shot", "change_shot", "delete_shot", "set_player", "set_team", "merge", "split", "calibrate", "undo")
    ADD_SHOT_FIELD_NUMBER: _ClassVar[int]
    CHANGE_SHOT_FIELD_NUMBER: _ClassVar[int]
    DELETE_SHOT_FIELD_NUMBER: _ClassVar[int]
    SET_PLAYER_FIELD_NUMBER: _ClassVar[int]
    SET_TEAM_FIELD_NUMBER: _ClassVar[int]
    MERGE_FIELD_NUMBER: _ClassVar[int]
    SPLIT_FIELD_NUMBER: _ClassVar[int]
    CALIBRATE_FIELD_NUMBER: _ClassVar[int]
    UNDO_FIELD_NUMBER: _ClassVar[int]
    add_shot: ShotEdit
    change_shot: ShotEdit
    delete_shot: ShotAt
    set_player: PlayerEdit
    set_team: TeamEdit
    merge: Merge
    split: Split
    calibrate: CourtEdit
    undo: int
    def __init__(self, add_shot: _Optional[_Union[ShotEdit, _Mapping]] = ..., change_shot: _Optional[_Union[ShotEdit, _Mapping]] = ..., delete_shot: _Optional[_Union[ShotAt, _Mapping]] = ..., set_player: _Optional[_Union[PlayerEdit, _Mapping]] = ..., set_team: _Optional[_Union[TeamEdit, _Mapping]] = ..., merge: _Optional[_Union[Merge, _Mapping]] = ..., split: _Optional[_Union[Split, _Mapping]] = ..., calibrate: _Optional[_Union[CourtEdit, _Mapping]] = ..., undo: _Optional[int] = ...) -> None: ...

class Correction(_message.Message):
    __slots__ = ("number", "edit", "description", "undone", "created_at")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    EDIT_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    UNDONE_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_FIELD_NUMBER: _ClassVar[int]
    number: int
    edit: Edit
    description: str
    undone: bool
    created_at: _timestamp_pb2.Timestamp
    def __init__(self, number: _Optional[int] = ..., edit: _Optional[_Union[Edit, _Mapping]] = ..., description: _Optional[str] = ..., undone: _Optional[bool] = ..., created_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class AddCorrectionRequest(_message.Message):
    __slots__ = ("id", "edit")
    ID_FIELD_NUMBER: _ClassVar[int]
    EDIT_FIELD_NUMBER: _ClassVar[int]
    id: str
    edit: Edit
    def __init__(self, id: _Optional[str] = ..., edit: _Optional[_Union[Edit, _Mapping]] = ...) -> None: ...

class AddCorrectionResponse(_message.Message):
    __slots__ = ("correction",)
    CORRECTION_FIELD_NUMBER: _ClassVar[int]
    correction: Correction
    def __init__(self, correction: _Optional[_Union[Correction, _Mapping]] = ...) -> None: ...

class ListCorrectionsRequest(_message.Message):
    __slots__ = ("id", "after")
    ID_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    id: str
    after: int
    def __init__(self, id: _Optional[str] = ..., after: _Optional[int] = ...) -> None: ...

class ListCorrectionsResponse(_message.Message):
    __slots__ = ("corrections",)
    CORRECTIONS_FIELD_NUMBER: _ClassVar[int]
    corrections: _containers.RepeatedCompositeFieldContainer[Correction]
    def __init__(self, corrections: _Optional[_Iterable[_Union[Correction, _Mapping]]] = ...) -> None: ...

class GetViewRequest(_message.Message):
    __slots__ = ("id", "name", "track_id", "team", "release_s", "reference_s")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    RELEASE_S_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_S_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    track_id: int
    team: int
    release_s: float
    reference_s: float
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., track_id: _Optional[int] = ..., team: _Optional[int] = ..., release_s: _Optional[float] = ..., reference_s: _Optional[float] = ...) -> None: ...

class GetViewResponse(_message.Message):
    __slots__ = ("json",)
    JSON_FIELD_NUMBER: _ClassVar[int]
    json: str
    def __init__(self, json: _Optional[str] = ...) -> None: ...

class PrepareVideoRequest(_message.Message):
    __slots__ = ("id", "name")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...

class PrepareVideoResponse(_message.Message):
    __slots__ = ("state", "progress", "error")
    STATE_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    state: str
    progress: float
    error: str
    def __init__(self, state: _Optional[str] = ..., progress: _Optional[float] = ..., error: _Optional[str] = ...) -> None: ...
