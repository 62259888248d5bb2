"""The OpenAPI document, from the routes and schemas. As a script, it prints openapi.yaml."""

import inspect
import json
import re
import sys
from http import HTTPStatus
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.yaml_utils import dict_to_yaml
from marshmallow.fields import Field

from service.api.examples import example_replies
from service.api.problems import STATUS
from service.api.routes import ROUTES
from service.api.routes.route import Route
from service.api.routes.site import VERSION
from service.api.schemas.fields import Lenient
from service.api.schemas.replies import Problem

Json = dict[str, Any]

_INTRODUCTION = """\
A referee for Bo Bing (博饼) and Zha Jin Hua (诈金花). Create a game, roll, and read the results.

The contract grows: ignore fields, event types and named values that you do not know.
A body is read as JSON whatever its Content-Type, and more leniently than its schema says:
"4" is 4, a null is left out, and named values take any letter case."""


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
    "seat": _parameter("seat", "path", "The player's seat.", type="integer", minimum=1),
    "lang": _parameter("lang", "query", "Without it, Accept-Language decides.", enum=["en", "zh"]),
    "key": _parameter(
        "Idempotency-Key",
        "header",
        "A repeat gets the first success's reply, with `Idempotent-Replayed: true`.",
    ),
    "resume": _parameter("Last-Event-ID", "header", "Start after this `seq`, whatever `after` is."),
}
_SECURITY: dict[str, list[Json]] = {
    "api_key": [{}, {"apiKey": []}],
    "if_protected": [{}, {"token": []}],
    "host": [{"token": []}],
}


def document() -> str:
    plugin = MarshmallowPlugin()
    spec = APISpec("Jinhua", VERSION, "3.1.0", [plugin], info={"description": _INTRODUCTION})
    converter = plugin.converter
    assert converter is not None

    def with_refs(shape: Any) -> Any:
        if isinstance(shape, list):
            return [with_refs(each) for each in shape]
        if not isinstance(shape, dict):
            return shape
        if "$ref" in shape:
            return shape | converter.resolve_nested_schema(shape["$ref"])
        return {key: with_refs(value) for key, value in shape.items()}

    def lenient(_: object, field: Field[Any], **__: object) -> Any:
        return with_refs(field.shape) if isinstance(field, Lenient) else {}

    converter.add_attribute_function(lenient)
    spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    spec.components.security_scheme(
        "apiKey", {"type": "apiKey", "in": "header", "name": "X-API-Key"}
    )
    for name, parameter in _PARAMETERS.items():
        spec.components.parameter(name, parameter["in"], parameter)
    for status in sorted(set(STATUS.values())):
        spec.components.response(f"Problem{status}", _problem(status))
    examples = example_replies()
    for route in ROUTES:
        path = re.sub(r"<(?:int:)?(\w+)>", r"{\1}", route.path)
        spec.path(path, operations={route.method.lower(): _operation(route, examples)})
    return _yaml(spec.to_dict())


def _operation(route: Route, examples: Json) -> Json:
    summary, _, description = (inspect.getdoc(route.handler) or "").partition("\n\n")
    tag = route.handler.__module__.rpartition(".")[2]
    operation: Json = {"operationId": route.name, "tags": [tag], "summary": summary}
    if description:
        operation["description"] = description.replace("\n", " ")
    wanted = {
        "id": "<id>" in route.path,
        "seat": ":seat>" in route.path,
        "lang": tag != "site" and route.credential != "host" and route.name != "judge_bobing",
        "key": bool(route.bodies and route.credential),
        "resume": route.reply == "text/event-stream",
    }
    operation["parameters"] = [name for name, applies in wanted.items() if applies]
    if route.query:
        operation["parameters"].append({"in": "query", "schema": route.query})
    if route.credential:
        operation["security"] = _SECURITY[route.credential]
    if route.bodies:
        operation["requestBody"] = _request_body(route)
    operation["responses"] = {route.status: _success(route, examples)}
    if wanted["resume"]:
        operation["responses"][204] = {"description": "The game is final, and all has been sent."}
    in_store = route.path.startswith("/games") or route.name == "get_readiness"
    possible = {
        (400, 408, 413): bool(route.bodies),
        (401,): bool(route.credential),
        (403,): route.credential in ("host", "if_protected"),
        (404,): wanted["id"],
        (409,): wanted["id"] and wanted["key"],
        (422,): bool(route.bodies) or wanted["lang"],
        (429,): route.rate_limited,
        (503,): in_store,
    }
    for status in sorted(each for group, applies in possible.items() if applies for each in group):
        operation["responses"][status] = f"Problem{status}"
    return operation


def _request_body(route: Route) -> Json:
    schemas = [type(body) for body in route.bodies]
    content = {
        "schema": schemas[0] if len(schemas) == 1 else {"anyOf": schemas},
        "examples": {name: {"value": value} for name, value in route.examples.items()},
    }
    required = any(field.required for body in route.bodies for field in body.fields.values())
    return {"required": required, "content": {"application/json": content}}


def _success(route: Route, examples: Json) -> Json:
    response: Json = {"description": HTTPStatus(route.status).phrase}
    if isinstance(route.reply, str):
        # A stream's schema would be read as that of each message's envelope.
        schema = {} if route.reply == "text/event-stream" else {"type": "string"}
        response["content"] = {route.reply: {"schema": schema}}
    elif route.reply:
        content: Json = {"schema": route.reply}
        if example := examples.get(route.reply.__name__):
            content["example"] = example
        response["content"] = {"application/json": content}
    return response


def _problem(status: int) -> Json:
    codes = ", ".join(f"`{code}`" for code, each in STATUS.items() if each == status)
    description = f"{codes}, with Retry-After." if status in (429, 503) else f"{codes}."
    return {
        "description": description,
        "content": {"application/problem+json": {"schema": Problem}},
    }


def _yaml(spec: Json) -> str:
    for schema in spec["components"]["schemas"].values():
        schema.pop("additionalProperties", None)  # any reply may gain fields
    # A trip through JSON unshares objects, which YAML would write as anchors.
    return dict_to_yaml(json.loads(json.dumps(spec)), {"allow_unicode": True, "width": 100})


if __name__ == "__main__":
    sys.stdout.buffer.write(document().encode())
