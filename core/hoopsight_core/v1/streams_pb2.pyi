import datetime

from google.protobuf import struct_pb2 as _struct_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from hoopsight_core.v1 import results_pb2 as _results_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class StreamState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STREAM_STATE_UNSPECIFIED: _ClassVar[StreamState]
    STREAM_STATE_WAITING: _ClassVar[StreamState]
    STREAM_STATE_LIVE: _ClassVar[StreamState]
    STREAM_STATE_STOPPED: _ClassVar[StreamState]
STREAM_STATE_UNSPECIFIED: StreamState
STREAM_STATE_WAITING: StreamState
STREAM_STATE_LIVE: StreamState
STREAM_STATE_STOPPED: StreamState

class Stream(_message.Message):
    __slots__ = ("id", "name", "camera", "state", "error", "frames", "dropped_frames", "time_s", "created_at")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    CAMERA_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    FRAMES_FIELD_NUMBER: _ClassVar[int]
    DROPPED_FRAMES_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    camera: str
    state: StreamState
    error: str
    frames: int
    dropped_frames: int
    time_s: float
    created_at: _timestamp_pb2.Timestamp
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., camera: _Optional[str] = ..., state: _Optional[_Union[StreamState, str]] = ..., error: _Optional[str] = ..., frames: _Optional[int] = ..., dropped_frames: _Optional[int] = ..., time_s: _Optional[float] = ..., created_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class FrameResult(_message.Message):
    __slots__ = ("frame", "time_s", "dropped_frames", "latency_s", "tracks", "objects", "poses", "shots", "events", "actions")
    FRAME_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    DROPPED_FRAMES_FIELD_NUMBER: _ClassVar[int]
    LATENCY_S_FIELD_NUMBER: _ClassVar[int]
    TRACKS_FIELD_NUMBER: _ClassVar[int]
    OBJECTS_FIELD_NUMBER: _ClassVar[int]
    POSES_FIELD_NUMBER: _ClassVar[int]
    SHOTS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    frame: int
    time_s: float
    dropped_frames: int
    latency_s: float
    tracks: _containers.RepeatedCompositeFieldContainer[_results_pb2.TrackRow]
    objects: _containers.RepeatedCompositeFieldContainer[_results_pb2.ObjectRow]
    poses: _containers.RepeatedCompositeFieldContainer[_results_pb2.PoseRow]
    shots: _containers.RepeatedCompositeFieldContainer[_struct_pb2.Struct]
    events: _containers.RepeatedCompositeFieldContainer[_results_pb2.EventRow]
    actions: _containers.RepeatedCompositeFieldContainer[_results_pb2.ActionRow]
    def __init__(self, frame: _Optional[int] = ..., time_s: _Optional[float] = ..., dropped_frames: _Optional[int] = ..., latency_s: _Optional[float] = ..., tracks: _Optional[_Iterable[_Union[_results_pb2.TrackRow, _Mapping]]] = ..., objects: _Optional[_Iterable[_Union[_results_pb2.ObjectRow, _Mapping]]] = ..., poses: _Optional[_Iterable[_Union[_results_pb2.PoseRow, _Mapping]]] = ..., shots: _Optional[_Iterable[_Union[_struct_pb2.Struct, _Mapping]]] = ..., events: _Optional[_Iterable[_Union[_results_pb2.EventRow, _Mapping]]] = ..., actions: _Optional[_Iterable[_Union[_results_pb2.ActionRow, _Mapping]]] = ...) -> None: ...

class AnalyzeRequest(_message.Message):
    __slots__ = ("name", "resume_id", "jpeg", "time_s", "court", "calibration")
    NAME_FIELD_NUMBER: _ClassVar[int]
    RESUME_ID_FIELD_NUMBER: _ClassVar[int]
    JPEG_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    COURT_FIELD_NUMBER: _ClassVar[int]
    CALIBRATION_FIELD_NUMBER: _ClassVar[int]
    name: str
    resume_id: str
    jpeg: bytes
    time_s: float
    court: str
    calibration: str
    def __init__(self, name: _Optional[str] = ..., resume_id: _Optional[str] = ..., jpeg: _Optional[bytes] = ..., time_s: _Optional[float] = ..., court: _Optional[str] = ..., calibration: _Optional[str] = ...) -> None: ...

class AnalyzeResponse(_message.Message):
    __slots__ = ("stream", "result")
    STREAM_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    stream: Stream
    result: FrameResult
    def __init__(self, stream: _Optional[_Union[Stream, _Mapping]] = ..., result: _Optional[_Union[FrameResult, _Mapping]] = ...) -> None: ...

class AddCameraRequest(_message.Message):
    __slots__ = ("address", "name", "court", "calibration")
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    COURT_FIELD_NUMBER: _ClassVar[int]
    CALIBRATION_FIELD_NUMBER: _ClassVar[int]
    address: str
    name: str
    court: str
    calibration: str
    def __init__(self, address: _Optional[str] = ..., name: _Optional[str] = ..., court: _Optional[str] = ..., calibration: _Optional[str] = ...) -> None: ...

class AddCameraResponse(_message.Message):
    __slots__ = ("stream",)
    STREAM_FIELD_NUMBER: _ClassVar[int]
    stream: Stream
    def __init__(self, stream: _Optional[_Union[Stream, _Mapping]] = ...) -> None: ...

class GetStreamRequest(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class GetStreamResponse(_message.Message):
    __slots__ = ("stream",)
    STREAM_FIELD_NUMBER: _ClassVar[int]
    stream: Stream
    def __init__(self, stream: _Optional[_Union[Stream, _Mapping]] = ...) -> None: ...

class ListStreamsRequest(_message.Message):
    __slots__ = ("page_size", "page_token")
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListStreamsResponse(_message.Message):
    __slots__ = ("streams", "next_page_token")
    STREAMS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    streams: _containers.RepeatedCompositeFieldContainer[Stream]
    next_page_token: str
    def __init__(self, streams: _Optional[_Iterable[_Union[Stream, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class StopStreamRequest(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class StopStreamResponse(_message.Message):
    __slots__ = ("stream",)
    STREAM_FIELD_NUMBER: _ClassVar[int]
    stream: Stream
    def __init__(self, stream: _Optional[_Union[Stream, _Mapping]] = ...) -> None: ...

class DeleteStreamRequest(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class DeleteStreamResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SubscribeRequest(_message.Message):
    __slots__ = ("id", "after_frame")
    ID_FIELD_NUMBER: _ClassVar[int]
    AFTER_FRAME_FIELD_NUMBER: _ClassVar[int]
    id: str
    after_frame: int
    def __init__(self, id: _Optional[str] = ..., after_frame: _Optional[int] = ...) -> None: ...

class SubscribeResponse(_message.Message):
    __slots__ = ("result",)
    RESULT_FIELD_NUMBER: _ClassVar[int]
    result: FrameResult
    def __init__(self, result: _Optional[_Union[FrameResult, _Mapping]] = ...) -> None: ...
