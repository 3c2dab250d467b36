import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DeviceState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DEVICE_STATE_UNSPECIFIED: _ClassVar[DeviceState]
    DEVICE_STATE_ACTIVE: _ClassVar[DeviceState]
    DEVICE_STATE_REVOKED: _ClassVar[DeviceState]
DEVICE_STATE_UNSPECIFIED: DeviceState
DEVICE_STATE_ACTIVE: DeviceState
DEVICE_STATE_REVOKED: DeviceState

class Device(_message.Message):
    __slots__ = ("id", "name", "state", "created_at", "token")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    state: DeviceState
    created_at: _timestamp_pb2.Timestamp
    token: str
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., state: _Optional[_Union[DeviceState, str]] = ..., created_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., token: _Optional[str] = ...) -> None: ...

class Sample(_message.Message):
    __slots__ = ("time_s", "ax", "ay", "az", "gx", "gy", "gz")
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    AX_FIELD_NUMBER: _ClassVar[int]
    AY_FIELD_NUMBER: _ClassVar[int]
    AZ_FIELD_NUMBER: _ClassVar[int]
    GX_FIELD_NUMBER: _ClassVar[int]
    GY_FIELD_NUMBER: _ClassVar[int]
    GZ_FIELD_NUMBER: _ClassVar[int]
    time_s: float
    ax: float
    ay: float
    az: float
    gx: float
    gy: float
    gz: float
    def __init__(self, time_s: _Optional[float] = ..., ax: _Optional[float] = ..., ay: _Optional[float] = ..., az: _Optional[float] = ..., gx: _Optional[float] = ..., gy: _Optional[float] = ..., gz: _Optional[float] = ...) -> None: ...

class Jump(_message.Message):
    __slots__ = ("sensor_time_s", "time_s", "flight_s", "height_m")
    SENSOR_TIME_S_FIELD_NUMBER: _ClassVar[int]
    TIME_S_FIELD_NUMBER: _ClassVar[int]
    FLIGHT_S_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_M_FIELD_NUMBER: _ClassVar[int]
    sensor_time_s: float
    time_s: float
    flight_s: float
    height_m: float
    def __init__(self, sensor_time_s: _Optional[float] = ..., time_s: _Optional[float] = ..., flight_s: _Optional[float] = ..., height_m: _Optional[float] = ...) -> None: ...

class Wearable(_message.Message):
    __slots__ = ("sensor", "samples", "duration_s", "missing_s", "offset_s", "drift_ppm", "track_id", "track_ids", "bound_by", "worn_on", "load", "load_per_min", "jump_count", "jumps", "warnings")
    SENSOR_FIELD_NUMBER: _ClassVar[int]
    SAMPLES_FIELD_NUMBER: _ClassVar[int]
    DURATION_S_FIELD_NUMBER: _ClassVar[int]
    MISSING_S_FIELD_NUMBER: _ClassVar[int]
    OFFSET_S_FIELD_NUMBER: _ClassVar[int]
    DRIFT_PPM_FIELD_NUMBER: _ClassVar[int]
    TRACK_ID_FIELD_NUMBER: _ClassVar[int]
    TRACK_IDS_FIELD_NUMBER: _ClassVar[int]
    BOUND_BY_FIELD_NUMBER: _ClassVar[int]
    WORN_ON_FIELD_NUMBER: _ClassVar[int]
    LOAD_FIELD_NUMBER: _ClassVar[int]
    LOAD_PER_MIN_FIELD_NUMBER: _ClassVar[int]
    JUMP_COUNT_FIELD_NUMBER: _ClassVar[int]
    JUMPS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    sensor: str
    samples: int
    duration_s: float
    missing_s: float
    offset_s: float
    drift_ppm: float
    track_id: int
    track_ids: _containers.RepeatedScalarFieldContainer[int]
    bound_by: str
    worn_on: str
    load: float
    load_per_min: float
    jump_count: int
    jumps: _containers.RepeatedCompositeFieldContainer[Jump]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, sensor: _Optional[str] = ..., samples: _Optional[int] = ..., duration_s: _Optional[float] = ..., missing_s: _Optional[float] = ..., offset_s: _Optional[float] = ..., drift_ppm: _Optional[float] = ..., track_id: _Optional[int] = ..., track_ids: _Optional[_Iterable[int]] = ..., bound_by: _Optional[str] = ..., worn_on: _Optional[str] = ..., load: _Optional[float] = ..., load_per_min: _Optional[float] = ..., jump_count: _Optional[int] = ..., jumps: _Optional[_Iterable[_Union[Jump, _Mapping]]] = ..., warnings: _Optional[_Iterable[str]] = ...) -> None: ...

class CreateDeviceRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class CreateDeviceResponse(_message.Message):
    __slots__ = ("device",)
    DEVICE_FIELD_NUMBER: _ClassVar[int]
    device: Device
    def __init__(self, device: _Optional[_Union[Device, _Mapping]] = ...) -> None: ...

class ListDevicesRequest(_message.Message):
    __slots__ = ("page_size", "page_token")
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListDevicesResponse(_message.Message):
    __slots__ = ("devices", "next_page_token")
    DEVICES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    devices: _containers.RepeatedCompositeFieldContainer[Device]
    next_page_token: str
    def __init__(self, devices: _Optional[_Iterable[_Union[Device, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class RevokeDeviceRequest(_message.Message):
    __slots__ = ("id",)
    ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    def __init__(self, id: _Optional[str] = ...) -> None: ...

class RevokeDeviceResponse(_message.Message):
    __slots__ = ("device",)
    DEVICE_FIELD_NUMBER: _ClassVar[int]
    device: Device
    def __init__(self, device: _Optional[_Union[Device, _Mapping]] = ...) -> None: ...

class SendSamplesRequest(_message.Message):
    __slots__ = ("source", "player", "acceleration_unit", "rotation_unit", "samples")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    ACCELERATION_UNIT_FIELD_NUMBER: _ClassVar[int]
    ROTATION_UNIT_FIELD_NUMBER: _ClassVar[int]
    SAMPLES_FIELD_NUMBER: _ClassVar[int]
    source: str
    player: str
    acceleration_unit: str
    rotation_unit: str
    samples: _containers.RepeatedCompositeFieldContainer[Sample]
    def __init__(self, source: _Optional[str] = ..., player: _Optional[str] = ..., acceleration_unit: _Optional[str] = ..., rotation_unit: _Optional[str] = ..., samples: _Optional[_Iterable[_Union[Sample, _Mapping]]] = ...) -> None: ...

class SendSamplesResponse(_message.Message):
    __slots__ = ("stored", "repeated")
    STORED_FIELD_NUMBER: _ClassVar[int]
    REPEATED_FIELD_NUMBER: _ClassVar[int]
    stored: int
    repeated: int
    def __init__(self, stored: _Optional[int] = ..., repeated: _Optional[int] = ...) -> None: ...

class GetWearablesRequest(_message.Message):
    __slots__ = ("id", "last_s")
    ID_FIELD_NUMBER: _ClassVar[int]
    LAST_S_FIELD_NUMBER: _ClassVar[int]
    id: str
    last_s: float
    def __init__(self, id: _Optional[str] = ..., last_s: _Optional[float] = ...) -> None: ...

class GetWearablesResponse(_message.Message):
    __slots__ = ("wearables",)
    WEARABLES_FIELD_NUMBER: _ClassVar[int]
    wearables: _containers.RepeatedCompositeFieldContainer[Wearable]
    def __init__(self, wearables: _Optional[_Iterable[_Union[Wearable, _Mapping]]] = ...) -> None: ...
