"""Builds the OpenAPI document from the routes and schemas."""

import inspect
import json
import re
from http import HTTPStatus
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.yaml_utils import dict_to_yaml

from service.api.games import GAME_NAMES
from service.api.http.problems import STATUS, Problem
from service.api.openapi.examples import example_reply
from service.api.openapi.reply_schemas import reply_schemas
from service.api.routes import ALL_ROUTES
from service.api.routes.site import VERSION
from service.api.routing import Route
from service.api.schemas.fields import Field
from service.api.schemas.reply import Json

_INTRODUCTION = f"""\
A referee for {GAME_NAMES}. Create a game, roll, and read the results.
A party is many tables, with one guest list and one sheet.
A campaign is played online by any number of players, for one stock of prizes and a ranking.

The contract grows: ignore fields, event types and named values that you do not know.
A body is read as JSON whatever its Content-Type, and more leniently than its schema says:
"4" is 4, a null is left out, and named values take any letter case.

A caller that cannot send PATCH, such as a WeChat mini program, may send the same request as a POST
with `X-HTTP-Method-Override: PATCH`. With any other value or method, that header gets 400."""


def _parameter(name: str, place: str, description: str, **schema: object) -> Json:
    required = place == "path"
    facts = {
        "description": description,
        "required": required,
        "schema": {"type": "string", **schema},
    }
    return {"name": name, "in": place, **facts}


_PARAMETERS = {
    "id": _parameter("id", "path", "The game's id."),
    "party": _parameter("id", "path", "The party's id."),
    "campaign": _parameter("id", "path", "The campaign's id."),
    "code": _parameter(
        "code", "path", "The voucher. Letter case, spaces and hyphens do not count."
    ),
    "seat": _parameter("seat", "path", "The player's seat.", type="integer", minimum=1),
    "lang": _parameter("lang", "query", "Without it, Accept-Language decides.", enum=["en", "zh"]),
    "key": _parameter(
        "Idempotency-Key",
        "header",
        "A repeat gets the first success's reply, with `Idempotent-Replayed: true`.",
    ),
    "resume": _parameter("Last-Event-ID", "header", "Start after this `seq`, whatever `after` is."),
    "etag": _parameter("If-None-Match", "header", "The `ETag` of an earlier reply."),
}
_BYTES = {"type": "string", "format": "binary"}
_FILE = {
    "required": True,
    "content": {
        # In the other order, openapi-generator's TypeScript does not compile.
        "multipart/form-data": {
            "schema": {"type": "object", "properties": {"file": _BYTES}, "required": ["file"]}
        },
        "application/octet-stream": {"schema": _BYTES},
    },
}
# Optional credentials are stated once, for the whole document. A generated client would take them
# to be required if an operation listed them.
_OPTIONAL_SECURITY: list[Json] = [{}, {"token": []}, {"apiKey": []}]
_SCHEMES = {
    "token": {"type": "http", "scheme": "bearer"},
    "apiKey": {
        "type": "apiKey",
        "in": "header",
        "name": "X-API-Key",
        "description": "Only for creating a game, a party or a campaign, where the operator asks.",
    },
}
# A Python client names a class by its title, and fails to type-check if a field has that name too.
_TITLES = {"Finalists": "FinalistList", "Guests": "GuestList", "Names": "NameList"}


def document() -> str:
    plugin = MarshmallowPlugin()
    info = {"description": _INTRODUCTION}
    spec = APISpec("Jinhua", VERSION, "3.1.0", [plugin], info=info, security=_OPTIONAL_SECURITY)
    converter = plugin.converter
    assert converter is not None

    def alternatives(_: object, field: object, **__: object) -> Any:
        if not (isinstance(field, Field) and field.alternatives):
            return {}
        forms = [*map(converter.field2property, field.alternatives)]
        return (_one_of(forms) if len(forms) > 1 else forms[0]) | {**field.metadata}

    converter.add_attribute_function(alternatives)
    for name, scheme in _SCHEMES.items():
        spec.components.security_scheme(name, scheme)
    for name, parameter in _PARAMETERS.items():
        spec.components.parameter(name, parameter["in"], parameter)
    for status in sorted(set(STATUS.values())):
        spec.components.response(f"Problem{status}", _problem(status))
    routes = [route for blueprint in ALL_ROUTES for route in blueprint.declared]
    replies = [route.reply for route in routes if route.reply]
    of_replies = reply_schemas([*replies, Problem])
    # openapi-generator reads a creation's 201 by the schema of its 200, and would drop the tokens.
    for name in ("Game", "Party", "Campaign"):
        tokens = of_replies[f"Created{name}"]["properties"]["tokens"]
        of_replies[name]["properties"]["tokens"] = tokens | {"description": "Only in: a 201."}
    for name, schema in of_replies.items():
        spec.components.schema(name, schema)
    for route in routes:
        path = re.sub(r"<(?:int:)?(\w+)>", r"{\1}", route.path)
        spec.path(path, operations={route.method.lower(): _operation(route)})
    for name in spec.components.schemas.keys() - of_replies.keys():
        _put_defaults_in_words(spec.components.schemas[name])
    return _yaml(spec.to_dict())


def _one_of(forms: list[Json]) -> Json:
    """openapi-generator merges an `anyOf` into one form, and cannot nest a `oneOf` in a list."""
    for form in forms:
        if "oneOf" in (items := form.get("items", {})):
            items["anyOf"] = items.pop("oneOf")
    return {"oneOf": forms}


def _put_defaults_in_words(request: Json) -> None:
    """A `default` makes a TypeScript client require the field, and a Python one always send it."""
    for field in request["properties"].values():
        if (default := field.pop("default", None)) is not None:
            said = f"{field.get('description', '')} By default, `{json.dumps(default)}`."
            field["description"] = said.strip()


def _operation(route: Route) -> Json:
    summary, _, description = (inspect.getdoc(route.handler) or "").partition("\n\n")
    operation: Json = {"operationId": route.name, "tags": [route.tag], "summary": summary}
    if description:
        operation["description"] = description.replace("\n", " ")
    operation["parameters"] = [*_path_parameters(route), *route.headers, "lang"]
    if route.query:
        operation["parameters"].append({"in": "query", "schema": route.query})
    if route.credential == "token":
        operation["security"] = [{"token": []}]
    if route.body or route.body_choices:
        operation["requestBody"] = _request_body(route)
    if route.takes_a_file:
        operation["requestBody"] = _FILE
    operation["responses"] = {route.status: _success(route)}
    if route.other_success:
        status, when, reply = route.other_success
        content = {"content": {"application/json": {"schema": reply.__name__}}} if reply else {}
        operation["responses"][status] = {"description": when, **content}
    for status in sorted(_errors(route)):
        operation["responses"][status] = f"Problem{status}"
    return operation


def _path_parameters(route: Route) -> list[str]:
    marks = {
        "id": "/games/<id>",
        "party": "/parties/<id>",
        "campaign": "/campaigns/<id>",
        "seat": "<int:seat>",
        "code": "<code>",
    }
    return [name for name, mark in marks.items() if mark in route.path]


def _errors(route: Route) -> set[int]:
    has_id, is_a_game = "<id>" in route.path, "/games/<id>" in route.path
    causes = [
        (route.body or route.body_choices or route.takes_a_file, (400, 408, 413, 422)),
        (has_id, (404, 422, 503)),
        (route.credential, (401,)),
        (is_a_game and (route.method != "GET" or route.credential == "token"), (403,)),
        (route.path.startswith("/campaigns/") and route.credential == "token", (403,)),
        (has_id and route.body, (409,)),
        (route.rate_limited, (429, 503)),
    ]
    return {*route.other_errors, *(each for applies, found in causes if applies for each in found)}


def _request_body(route: Route) -> Json:
    bodies = [route.body] if route.body else route.body_choices
    schemas = [type(body) for body in bodies]
    content = {
        "schema": schemas[0] if len(schemas) == 1 else {"oneOf": schemas},
        "examples": {name: {"value": value} for name, value in route.examples.items()},
    }
    required = any(field.required for body in bodies for field in body.fields.values())
    return {"required": required, "content": {"application/json": content}}


def _success(route: Route) -> Json:
    content: Json = {}
    if route.reply:
        content["application/json"] = {"schema": route.reply.__name__}
        if example := example_reply(route):
            content["application/json"]["example"] = example
    for media in route.media_types:
        # A stream's schema would be read as that of each message's envelope.
        schema = {"type": "string"} if media.startswith("text/") else _BYTES
        content[media] = {"schema": {} if media == "text/event-stream" else schema}
    description = HTTPStatus(route.status).phrase
    if any(each["schema"] == _BYTES for each in content.values()):
        # A Python client would drop a file of any other type.
        content["application/octet-stream"] = {"schema": _BYTES}
        description = "The file's bytes. Its Content-Type says what kind it is."
    return {"description": description} | ({"content": content} if content else {})


def _problem(status: int) -> Json:
    codes = ", ".join(f"`{code}`" for code, each in STATUS.items() if each == status)
    description = f"{codes}, with Retry-After." if status in (429, 503) else f"{codes}."
    return {
        "description": description,
        "content": {"application/problem+json": {"schema": Problem.__name__}},
    }


def _yaml(spec: Json) -> str:
    for name, schema in spec["components"]["schemas"].items():
        if name in _TITLES:
            schema["title"] = _TITLES[name]
        schema.pop("additionalProperties", None)  # A later release may take more fields.
    # A trip through JSON unshares objects, which YAML would write as anchors.
    return dict_to_yaml(json.loads(json.dumps(spec)), {"allow_unicode": True, "width": 100})
