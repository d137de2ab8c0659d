"""Says which key of a configuration is wrong, and what it may be."""

from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct, inspect


def mistakes(value: object, expected: Any, path: str = "") -> Iterator[str]:
    """Values are never quoted, since they may be secrets."""
    try:
        msgspec.convert(value, expected, strict=False)
    except msgspec.ValidationError as error:
        if get_origin(expected) in (Union, UnionType):
            expected = next(each for each in get_args(expected) if each is not NoneType)
        if not isinstance(value, dict) or not (
            _is_struct(expected) or get_origin(expected) is dict
        ):
            is_empty = "has no value; it " * (value is None)
            yield f"{path or 'the file'} {is_empty}must be {_described(expected)}"
            return
        prefix = f"{path}." if path else ""
        inner = [*(_of_struct if _is_struct(expected) else _of_mapping)(value, expected, prefix)]
        yield from inner or [f"{prefix}{error}"]  # a rule between two keys


def _is_struct(expected: Any) -> bool:
    return isinstance(expected, type) and issubclass(expected, Struct)


def _of_struct(value: dict[Any, Any], expected: Any, prefix: str) -> Iterator[str]:
    fields = {field.name: field for field in msgspec.structs.fields(expected)}
    for key, item in value.items():
        if key in fields:
            yield from mistakes(item, fields[key].type, f"{prefix}{key}")
        else:
            yield f"{prefix}{key} is unknown; the keys there are {', '.join(fields)}"
    for name, field in fields.items():
        if field.required and name not in value:
            yield f"{prefix}{name} is missing; it must be {_described(field.type)}"


def _of_mapping(value: dict[Any, Any], expected: Any, prefix: str) -> Iterator[str]:
    key_type, item_type = get_args(expected)
    for key, item in value.items():
        yield from mistakes(key, key_type, f"the name {prefix}{key}")
        yield from mistakes(item, item_type, f"{prefix}{key}")


def _described(expected: Any) -> str:
    for meta in get_args(expected):
        if isinstance(meta, Meta) and meta.description:
            return meta.description
    match inspect.type_info(expected):
        case inspect.IntType(ge=least, le=most):
            return f"a whole number from {least:,} to {most:,}"
        case inspect.FloatType(ge=least, le=most):
            return f"a number from {least:,} to {most:,}"
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType(values=values):
            return " or ".join(map(str, values))
        case inspect.VarTupleType(max_length=most):
            return f"a list of {f'up to {most} ' if most else ''}texts, such as [a, b]"
        case inspect.StrType():
            return "text; put it in quotes"
        case _:
            return "a mapping of keys to values"
