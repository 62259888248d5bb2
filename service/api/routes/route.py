"""A route's declaration. Its function's name is its operation id, and so part of the contract."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from flask import Response
from marshmallow import Schema

from service.api.schemas.fields import Form

Handler = Callable[..., Response]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Handler
    reply: type[Schema] | str | None = None  # a JSON schema, or another media type
    status: int = 200
    bodies: tuple[Form, ...] = ()
    examples: Mapping[str, Any] = field(default_factory=dict)
    query: Form | None = None
    credential: Literal["api_key", "host", "if_protected"] | None = None
    rate_limited: bool = False

    @property
    def name(self) -> str:
        return self.handler.__name__


def route(method: str, path: str, **facts: Any) -> Callable[[Handler], Route]:
    return lambda handler: Route(method, path, handler, **facts)
