"""The schemas of replies, for the OpenAPI document, with each game's parts folded in."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from msgspec.json import schema_components

from service.api.schemas.reply import PARTS, Reply

Json = dict[str, Any]


def reply_schemas(replies: Iterable[type[Reply]]) -> Json:
    wanted = list(dict.fromkeys([*replies, *(part.whole for part in PARTS.values())]))
    _, found = schema_components([*wanted, *PARTS], ref_template="#/components/schemas/{name}")
    schemas: Json = _tidied(found)
    parts = {part: schemas.pop(part.__name__)["properties"] for part in PARTS}
    for reply in wanted:
        properties, scopes = schemas[reply.__name__]["properties"], defaultdict(list)
        for part, (whole, scope) in PARTS.items():
            for name in parts[part] if issubclass(reply, whole) else ():
                if name not in reply.__struct_encode_fields__:
                    properties.setdefault(name, {**parts[part][name]})
                    scopes[name].append(scope)
        for name, where in scopes.items():
            said = properties[name].get("description", "")
            properties[name]["description"] = f"Only in: {', '.join(where)}. {said}".strip()
    for schema in schemas.values():
        del schema["title"]
    return schemas


def _tidied(schema: Any) -> Any:
    """Into the forms that client generators take best."""
    if isinstance(schema, list):
        return [_tidied(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _tidied(value) for key, value in schema.items()}
    if "$ref" in schema:
        schema.pop("type", None)
    if (forms := schema.get("anyOf")) and all(form.keys() == {"type"} for form in forms):
        schema["type"] = [form["type"] for form in schema.pop("anyOf")]
    return schema
