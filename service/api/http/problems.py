"""Every error as RFC 9457 problem details, with a stable `code`."""

import traceback
from collections.abc import Iterator
from http import HTTPStatus
from itertools import islice
from typing import Annotated, Any

import msgspec
from flask import Response, g, request
from marshmallow import ValidationError
from msgspec import UNSET, UnsetType
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from service.api.http.language import lang_of
from service.api.schemas.fields import MAX_ERRORS
from service.api.schemas.reply import Reply, about, named
from service.api.timestamps import timestamp
from service.campaign.commands import VoucherRedeemed
from service.engine.refusals import InvalidInput, Refusal
from service.party.refusals import TablesNotReady
from service.phrase import Lang, Phrase
from service.store.errors import StoreUnavailable
from service.store.games import UnreadableData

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
    "stale_run": 409,
    "game_over": 409,
    "nothing_to_undo": 409,
    "move_not_allowed": 409,
    "seat_taken": 409,
    "player_banned": 409,
    "no_rolls_left": 409,
    "already_redeemed": 409,
    "too_large": 413,
    "invalid_request": 422,
    "idempotency_mismatch": 422,
    "rate_limited": 429,
    "internal_error": 500,
    "store_unavailable": 503,
    "busy": 503,
    "unknown_format": 503,
}
# Python's own names for 413 and 422 changed in 3.13.
TITLES = {status: HTTPStatus(status).phrase for status in STATUS.values()}
TITLES |= {413: "Request Entity Too Large", 422: "Unprocessable Entity"}

_UNAVAILABLE = Phrase(
    "Redis is unavailable. A move may have been stored: repeat it with its key.",
    "Redis 暂时不可用。操作可能已经保存，请带着原来的键重试。",
)
_NO_ROUTE = Phrase(
    "There is no such route. {root}/docs lists them all.",
    "没有这个路径。{root}/docs 列出了全部路径。",
)
_BUG = Phrase(
    "This is a bug in Jinhua. Report it with the X-Request-ID.",
    "这是 Jinhua 的缺陷。请附上 X-Request-ID 反馈。",
)


class Fault(Reply):
    pointer: Annotated[str, about("A JSON pointer into the body, or / and a parameter's name.")]
    detail: str


class Problem(Reply):
    """RFC 9457. A 4xx changes nothing."""

    type: str
    title: str
    status: int
    code: Annotated[str, named(STATUS)]
    detail: Annotated[str, about("The cause and the way out, in the caller's language.")]
    errors: list[Fault] | UnsetType = UNSET
    tables: Annotated[list[str] | UnsetType, about("Those of a party that are not ready.")] = UNSET
    redeemed_at: Annotated[str | UnsetType, about("With `already_redeemed`.")] = UNSET


class RateLimited(Refusal):
    code = "rate_limited"

    def __init__(self, limit: int, seconds: int) -> None:
        super().__init__(
            f"Over {limit} creations, commands, codes, autoplays and guest lists a minute, "
            f"a large one counting as several. Wait {seconds} s.",
            f"新建、活动的统一操作、输入口令、自动进行和读取名单每分钟最多 {limit} 次，"
            f"数据量大的按多次计。请等待 {seconds} 秒。",
        )
        self.seconds = seconds


def error_response(error: Exception) -> Response:
    """Also leaves the error's code and cause in `g`, for the request log."""
    problem, headers = _problem_of(error)
    g.setdefault("error_fields", {})["code"] = problem.code
    usual = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(problem.status, {})
    body = msgspec.json.encode(problem) + b"\n"
    return Response(body, problem.status, usual | headers, content_type="application/problem+json")


def _problem_of(error: Exception) -> tuple[Problem, dict[str, str]]:
    lang, body = lang_of(request, strict=False), g.get("body")
    match error:
        case ValidationError():
            return _invalid(list(islice(_flattened(error.messages, ()), MAX_ERRORS)), body, lang)
        case InvalidInput():
            return _invalid([(error.path, error.phrase)], body, lang)
        case RateLimited():
            return _problem(error.code, error.phrase(lang), {"Retry-After": str(error.seconds)})
        case TablesNotReady():
            problem, headers = _problem(error.code, error.phrase(lang))
            problem.tables = error.tables
            return problem, headers
        case VoucherRedeemed():
            problem, headers = _problem(error.code, error.phrase(lang))
            problem.redeemed_at = timestamp(error.at)
            return problem, headers
        case Refusal():
            return _problem(error.code, error.phrase(lang))
        case UnreadableData():
            return _problem("unknown_format", error.phrase(lang), {"Retry-After": "3600"})
        case StoreUnavailable():
            g.error_fields = {"cause": str(error)}
            return _problem("store_unavailable", _UNAVAILABLE(lang))
        case NotFound():
            return _problem("not_found", _NO_ROUTE(lang).format(root=request.root_path))
        case MethodNotAllowed():
            allowed = ", ".join(sorted(error.valid_methods or ()))
            detail = Phrase(
                f"This route takes {allowed}. With curl, add -X and the method.",
                f"此路径只接受 {allowed}。使用 curl 时请加上 -X 和方法名。",
            )
            return _problem("method_not_allowed", detail(lang), {"Allow": allowed})
        case HTTPException():  # The Host or Range may be broken, for example.
            detail = Phrase(
                f"{error.name}. Check the request's headers.",
                f"请求有误（{error.name}）。请检查请求头。",
            )
            return _problem("bad_request", detail(lang))
    # The exception's message is left out, since it may quote a secret.
    frames = "".join(traceback.format_tb(error.__traceback__))
    g.error_fields = {"cause": f"{frames}{type(error).__name__}"}
    return _problem("internal_error", _BUG(lang))


def _problem(
    code: str,
    detail: str,
    headers: dict[str, str] | None = None,
    errors: list[Fault] | UnsetType = UNSET,
) -> tuple[Problem, dict[str, str]]:
    status = STATUS[code]
    return Problem("about:blank", TITLES[status], status, code, detail, errors), headers or {}


def _invalid(
    faults: list[tuple[Path, Phrase]], body: Any, lang: Lang
) -> tuple[Problem, dict[str, str]]:
    errors = [Fault(_pointer(path, body), phrase(lang)) for path, phrase in faults]
    detail = " ".join(f"{each.pointer}: {each.detail}".removeprefix(": ") for each in errors)
    return _problem("invalid_request", detail, errors=errors)


def _flattened(messages: Any, path: Path) -> Iterator[tuple[Path, Phrase]]:
    if isinstance(messages, dict):
        for step, inner in messages.items():
            yield from _flattened(inner, path if step == "_schema" else (*path, step))
    else:
        yield from ((path, message) for message in messages)


def _pointer(path: Path, value: Any) -> str:
    """Returns a JSON pointer. It stops at a string, since a card in "As Ks Qs" has none."""
    pointer = ""
    for step in path:
        if isinstance(value, str):
            break
        pointer += "/" + str(step)[:100].replace("~", "~0").replace("/", "~1")
        try:
            value = value[step]
        except (LookupError, TypeError):
            value = None
    return pointer
