"""Writes a JSON Schema as a short type, which a model reads in a fraction of the tokens."""

import json
from functools import lru_cache
from typing import Any

from memory_service.context.lines import one_line
from memory_service.errors import InvalidInputError
from memory_service.language.wording import Wording

_TYPES = ("object", "array", "string", "number", "integer", "boolean", "null")
_DEFINITIONS = ("$defs", "definitions")
# Any other keyword is passed on by its name, so that no rule is lost.
_WRITTEN = {"type", "properties", "required", "items", "prefixItems", "enum", "const", "$ref"}
_JOINERS = {"anyOf": " | ", "oneOf": " | ", "allOf": " & "}
_SILENT = {"$schema", "$id", "$comment", "title", "examples", "description", *_DEFINITIONS}


@lru_cache(maxsize=64)
def output_instruction(schema_json: str, wording: Wording) -> str:
    try:
        schema = json.loads(schema_json)
        if not isinstance(schema, dict):
            raise ValueError("it is no object")
        named = [
            f"{name} = {_type(definition)}"
            for key in _DEFINITIONS
            for name, definition in schema.get(key, {}).items()
        ]
        return "\n".join([wording.schema, _type(schema), *named])
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        cause = (
            str(error)
            if isinstance(error, ValueError)
            else "a keyword's value is of the wrong kind"
        )
        raise InvalidInputError(f"output_schema is not a JSON Schema ({cause}); mend it") from None


def _type(schema: Any) -> str:
    if isinstance(schema, bool):
        return "any" if schema else "never"
    shapes = [_own_shape(schema)] + [
        f"({joiner.join(map(_type, schema[key]))})"
        for key, joiner in _JOINERS.items()
        if key in schema
    ]
    notes = [
        _note(key, value)
        for key, value in schema.items()
        if key not in _WRITTEN and key not in _JOINERS and key not in _SILENT
    ]
    if description := schema.get("description"):
        notes.append(one_line(description))
    shape = " & ".join(filter(None, shapes)) or "any"
    return f"{shape} /* {', '.join(notes)} */" if notes else shape


def _note(key: str, value: Any) -> str:
    if key == "additionalProperties":
        return f"other keys: {_type(value)}" if value is not False else "no other keys"
    return f"{key} {_json(value)}"


def _own_shape(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2]).replace("#", "(this whole type)")
    if "const" in schema or "enum" in schema:
        return " | ".join(map(_json, schema.get("enum") or [schema.get("const")]))
    is_object = "properties" in schema or "required" in schema
    names = schema.get("type") or ("object" if is_object else "array" if "items" in schema else [])
    return " | ".join(
        _named(name, schema) for name in ([names] if isinstance(names, str) else names)
    )


def _named(name: str, schema: dict[str, Any]) -> str:
    if name not in _TYPES:
        raise ValueError(f"a type must be one of {', '.join(_TYPES)}")
    if name == "object":
        required, known = schema.get("required", []), schema.get("properties", {})
        keys = known | {key: True for key in required if key not in known}
        pairs = (f"{_json(k)}{'' if k in required else '?'}: {_type(v)}" for k, v in keys.items())
        return f"{{{', '.join(pairs)}}}" if keys else name
    if name == "array":
        items = schema.get("prefixItems") or schema.get("items", True)
        return (
            f"[{', '.join(map(_type, items))}]"
            if isinstance(items, list)
            else f"[{_type(items)}, ...]"
        )
    return name


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
