"""A request's body: JSON whatever its Content-Type, within limits of size, depth and time."""

import json
from typing import Any, NoReturn

import gevent
from gunicorn.http.errors import ParseException
from werkzeug.wrappers import Request

from service.api import charsets
from service.engine.refusals import InvalidInput, Refusal
from service.pace import Pace

MAX_BYTES = 256 * 1024
MAX_DEPTH = 16
MAX_SECONDS = 10


class MalformedJson(Refusal):
    code = "malformed_json"


class TooLarge(Refusal):
    code = "too_large"


class RequestTimeout(Refusal):
    code = "request_timeout"


class _Members(list[tuple[str, Any]]):
    """An object as it was written, repeated keys and all."""


def read_body(request: Request, most: int) -> dict[str, Any]:
    raw = receive(request, most)
    if not raw:
        return {}
    try:
        charset = None if raw.isascii() else request.mimetype_params.get("charset")
        text = charsets.decode(raw, charset).strip() or "{}"
        body = _checked(_decode(text), (), Pace())
    except UnicodeDecodeError as error:
        raise MalformedJson(
            f"Byte {error.start} is not valid text. Send UTF-8, or declare the charset.",
            f"第 {error.start} 个字节不是有效的文本。请用 UTF-8，或注明 charset。",
        ) from None
    except json.JSONDecodeError as error:
        raise MalformedJson(
            f"The body is not JSON: {error.msg}, at line {error.lineno}, column {error.colno}. "
            'Send an object with double quotes, such as {"players": 4}.',
            f"请求体不是 JSON：第 {error.lineno} 行第 {error.colno} 列有误。"
            '请发送使用半角双引号的对象，例如 {"players": 4}。',
        ) from None
    except ValueError:
        raise MalformedJson(
            "A number in the body has too many digits.", "请求体中有个数字位数太多。"
        ) from None
    except RecursionError:
        raise _too_deep() from None
    if not isinstance(body, dict):
        raise InvalidInput(
            "The body must be a JSON object, in braces.", "请求体必须是花括号括起的 JSON 对象。"
        )
    return body


def receive(request: Request, most: int, allowance: int = 0) -> bytes:
    """The allowance is for what the content is wrapped in."""
    promised = request.content_length
    if promised == 0 or (promised is None and "HTTP_TRANSFER_ENCODING" not in request.environ):
        return b""
    if promised and promised > most + allowance:
        raise _too_large(most)
    late = RequestTimeout(
        f"The body took over {MAX_SECONDS} seconds to arrive. Send it again.",
        f"请求体超过 {MAX_SECONDS} 秒仍未传完。请重新发送。",
    )
    try:
        with gevent.Timeout(MAX_SECONDS, late):
            raw: bytes = request.input_stream.read(promised or most + allowance + 1)
    except (OSError, ParseException):
        raise MalformedJson(
            "The body's chunks are broken or cut short. Send it again.",
            "请求体的分块有误或不完整。请重新发送。",
        ) from None
    if len(raw) > most + allowance:
        raise _too_large(most)
    if promised and len(raw) < promised:
        raise MalformedJson(
            "The body is shorter than its Content-Length. Send it again.",
            "请求体比 Content-Length 短。请重新发送。",
        )
    return raw


def _checked(value: Any, path: tuple[str | int, ...], pace: Pace) -> Any:
    pace.give_way_if_due()
    if isinstance(value, str):
        try:
            value.encode()
        except UnicodeEncodeError:
            raise InvalidInput(
                "Half a surrogate pair is not valid Unicode.",
                "半个代理对不是有效的 Unicode。",
                *path,
            ) from None
    if not isinstance(value, list):
        return value
    if len(path) >= MAX_DEPTH:
        raise _too_deep(*path)
    if not isinstance(value, _Members):
        return [_checked(item, (*path, index), pace) for index, item in enumerate(value)]
    members = {}
    for key, item in value:
        if _checked(key, path, pace) in members:
            raise InvalidInput(
                "This key is given twice. Keep one.", "这个键给了两次。请只留一个。", *path, key
            )
        members[key] = _checked(item, (*path, key), pace)
    return members


def _not_json(constant: str) -> NoReturn:
    raise MalformedJson(
        f"{constant} is not JSON. Send a number.", f"{constant} 不是 JSON。请发送数字。"
    )


def _too_large(most: int) -> TooLarge:
    return TooLarge(
        f"The body is over {most // 1024:,} KiB. Send less at a time.",
        f"请求体超过 {most // 1024:,} KiB。请分次发送。",
    )


def _too_deep(*path: str | int) -> InvalidInput:
    return InvalidInput(
        f"The body is nested more than {MAX_DEPTH} deep. Flatten it.",
        f"请求体的嵌套超过 {MAX_DEPTH} 层。请减少层数。",
        *path,
    )


_decode = json.JSONDecoder(object_pairs_hook=_Members, parse_constant=_not_json).decode
