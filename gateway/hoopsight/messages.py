"""Resources as protobuf messages, and back. Their fields have the same names."""

from typing import Any, TypeVar
from uuid import UUID

from google.protobuf.descriptor import EnumDescriptor, FieldDescriptor
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message
from pydantic import BaseModel

from hoopsight.resources import M, checked

P = TypeVar("P", bound=Message)


def to_message(kind: type[P], resource: BaseModel, **more: Any) -> P:
    return kind(**_to_fields(kind.DESCRIPTOR, resource.model_dump() | more))


def from_message(kind: type[M], message: Message) -> M:
    """A field that is not set takes the resource's default."""
    return checked(kind, _from_fields(message))


def _to_fields(descriptor: Any, values: dict[str, Any]) -> dict[str, Any]:
    def convert(field: FieldDescriptor, value: Any) -> Any:
        if isinstance(value, list):
            return [convert(field, item) for item in value]
        if isinstance(value, dict):
            return _to_fields(field.message_type, value)
        if field.enum_type:
            return _prefix(field.enum_type) + value.upper()
        return str(value) if isinstance(value, UUID) else value

    fields = descriptor.fields_by_name
    return {
        name: convert(fields[name], value) for name, value in values.items() if value is not None
    }


def _from_fields(message: Message) -> dict[str, Any]:
    def convert(field: Any, value: Any) -> Any:
        if field.enum_type:
            known = field.enum_type.values_by_number.get(value)
            return known.name.removeprefix(_prefix(field.enum_type)).lower() if known else value
        if not field.message_type:
            return value
        return MessageToDict(value) if field.name.endswith("_at") else _from_fields(value)

    return {
        field.name: [convert(field, v) for v in value]
        if field.is_repeated
        else convert(field, value)
        for field, value in message.ListFields()
    }


def _prefix(enum: EnumDescriptor) -> str:
    return enum.values[0].name.removesuffix("UNSPECIFIED")
