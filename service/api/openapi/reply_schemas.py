"""The schemas of replies, for the OpenAPI document, with each game's parts folded in."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from msgspec.json import schema_components

from service.api.games import PRESENTERS
from service.api.schemas.replies import PARTS
from service.api.schemas.reply import Json, Reply

_PARTS = [*PARTS, *(part for each in PRESENTERS.values() for part in each.reply_parts)]


def reply_schemas(replies: Iterable[type[Reply]]) -> Json:
    wanted = list(dict.fromkeys([*replies, *(part.reply for part in _PARTS)]))
    refs, found = schema_components(
        [*wanted, *(part.fields for part in _PARTS)], ref_template="#/components/schemas/{name}"
    )
    schemas: Json = _simplified(found)
    parts = {
        part: schemas.pop(_name(ref))["properties"]
        for part, ref in zip(_PARTS, refs[len(wanted) :], strict=True)
    }
    for reply in wanted:
        properties, scopes = schemas[reply.__name__]["properties"], defaultdict(list)
        for part in _PARTS:
            for name in parts[part] if issubclass(reply, part.reply) else ():
                if name not in reply.__struct_encode_fields__:
                    properties.setdefault(name, {**parts[part][name]})
                    scopes[name].append(part.only_in)
        for name, where in scopes.items():
            properties[name].pop("default", None)  # TypeScript would take it to be always there.
            said = properties[name].get("description", "")
            properties[name]["description"] = f"Only in: {', '.join(where)}. {said}".strip()
    for schema in schemas.values():
        del schema["title"]
    return schemas


def _name(reference: Json) -> str:
    return str(reference["$ref"].rpartition("/")[2])


def _simplified(schema: Any) -> Any:
    """Rewrites a schema in the forms that client generators handle best."""
    if isinstance(schema, list):
        return [_simplified(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _simplified(value) for key, value in schema.items()}
    if "$ref" in schema:
        schema.pop("type", None)
    if schema.get("type") == "object" and not {"properties", "additionalProperties"} & {*schema}:
        schema["additionalProperties"] = {}  # TypeScript would otherwise allow it no members.
    if (forms := schema.get("anyOf")) and all(form.keys() == {"type"} for form in forms):
        schema["type"] = [form["type"] for form in schema.pop("anyOf")]
    return schema
