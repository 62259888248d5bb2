"""Every error as RFC 9457 problem details, with a stable `code`."""

import traceback
from collections.abc import Iterator
from http import HTTPStatus
from itertools import islice
from typing import Any

import msgspec
from flask import Response, g, request
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from service.api.schemas.fields import MAX_ERRORS
from service.engine.refusals import InvalidInput, Refusal
from service.store.connection import StoreUnavailable
from service.store.games import Unopenable

Path = tuple[str | int, ...]

STATUS = {
    "malformed_json": 400,
    "bad_request": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "request_timeout": 408,
    "not_your_turn": 409,
    "stale_seq": 409,
    "game_over": 409,
    "nothing_to_undo": 409,
    "move_not_allowed": 409,
    "too_large": 413,
    "invalid_request": 422,
    "idempotency_mismatch": 422,
    "rate_limited": 429,
    "internal_error": 500,
    "store_unavailable": 503,
    "busy": 503,
    "unknown_format": 503,
}


class RateLimited(Refusal):
    code = "rate_limited"

    def __init__(self, limit: int, seconds: int) -> None:
        super().__init__(
            f"Over {limit} new games and autoplays a minute, a large one counting as several. "
            f"Wait {seconds} s."
        )
        self.seconds = seconds


def answer(error: Exception) -> Response:
    match error:
        case ValidationError():
            return _invalid(list(islice(_flattened(error.messages, ()), MAX_ERRORS)))
        case InvalidInput():
            return _invalid([(error.path, str(error))])
        case RateLimited():
            return _problem(error.code, str(error), {"Retry-After": str(error.seconds)})
        case Refusal():
            return _problem(error.code, str(error))
        case Unopenable():
            return _problem("unknown_format", str(error), {"Retry-After": "3600"})
        case StoreUnavailable():
            request.environ["jinhua.cause"] = str(error)
            detail = "Redis is unavailable. A move may have been stored: repeat it with its key."
            return _problem("store_unavailable", detail)
        case NotFound():
            return _problem("not_found", "There is no such route. /docs lists them all.")
        case MethodNotAllowed():
            allowed = ", ".join(sorted(error.valid_methods or ()))
            detail = f"This route takes {allowed}. With curl, add -X and the method."
            return _problem("method_not_allowed", detail, {"Allow": allowed})
        case HTTPException():  # a broken Host or Range, say, or a request for a WebSocket
            return _problem("bad_request", f"{error.name}. Check the request's headers.")
    # Where it happened, but not the exception's message, which may quote a secret.
    frames = "".join(traceback.format_tb(error.__traceback__))
    request.environ["jinhua.cause"] = f"{frames}{type(error).__name__}"
    return _problem("internal_error", "This is a bug in Jinhua. Report it with the X-Request-ID.")


def _problem(
    code: str, detail: str, headers: dict[str, str] | None = None, **members: object
) -> Response:
    status = HTTPStatus(STATUS[code])
    request.environ["jinhua.code"] = code
    usual = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status, {})
    body = {"title": status.phrase, "status": status, "code": code, "detail": detail, **members}
    return Response(
        msgspec.json.encode({"type": "about:blank", **body}) + b"\n",
        status,
        usual | (headers or {}),
        content_type="application/problem+json",
    )


def _invalid(faults: list[tuple[Path, str]]) -> Response:
    errors = [{"pointer": _pointer(path), "detail": detail} for path, detail in faults]
    detail = " ".join(f"{each['pointer']}: {each['detail']}".removeprefix(": ") for each in errors)
    return _problem("invalid_request", detail, errors=errors)


def _flattened(messages: Any, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(messages, dict):
        for step, inner in messages.items():
            yield from _flattened(inner, path if step == "_schema" else (*path, step))
    else:
        yield from ((path, message) for message in messages)


def _pointer(path: Path) -> str:
    """RFC 6901. It stops at a string: a card inside "As Ks Qs" has no pointer of its own."""
    pointer, value = "", g.get("body")
    for step in path:
        if isinstance(value, str):
            break
        pointer += "/" + str(step)[:100].replace("~", "~0").replace("/", "~1")
        try:
            value = value[step]
        except (LookupError, TypeError):
            value = None
    return pointer
