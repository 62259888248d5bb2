"""A request's body: JSON whatever its Content-Type, within limits of size, shape and time."""

import json
import re
from itertools import islice
from typing import Any, NamedTuple, NoReturn

import gevent
from flask import Request
from gunicorn.http.errors import ParseException

from service.cooperative import TimeSlice, cooperative
from service.engine.refusals import InvalidInput, Refusal
from service.party.party import MAX_GUESTS

MAX_BYTES = 256 * 1024
MAX_DEPTH = 16
MAX_SECONDS = 10
# The longest list that `POST /rosters` gives has 110,000.
MAX_VALUES = 120_000
MAX_STRING = 10_000
_FILE_IN_A_BODY = ("logo",)

# People name the older standard, and their programs write its successor.
_CODECS = {
    **dict.fromkeys(["gb2312", "gbk", "x-gbk", "cp936", "gb18030"], "gb18030"),
    **dict.fromkeys(["iso-8859-1", "latin1", "latin-1", "windows-1252", "cp1252"], "cp1252"),
    **{name: name for name in ("big5-hkscs", "cp950", "shift_jis", "euc-jp", "euc-kr")},
    "big5": "cp950",
}
_KEY_OR_VALUE = re.compile(rb'"[^"]*"|[\[{]|[^\s",:\[\]{}]+')


class MalformedJson(Refusal):
    code = "malformed_json"


class TooLarge(Refusal):
    code = "too_large"


class RequestTimeout(Refusal):
    code = "request_timeout"


class _RepeatedKey(NamedTuple):
    """Stands for an object that has this key twice, until its path is known."""

    key: str


def read_body(request: Request, most: int) -> dict[str, Any]:
    raw = receive(request, most)
    if not raw:
        return {}
    try:
        declared = request.mimetype_params.get("charset", "").lower()
        text = raw.decode(_CODECS.get(declared) or json.detect_encoding(raw)).strip() or "{}"
        del raw  # Parsing is when a worker needs the most memory.
        _check_count(text)
        body = _decode(text)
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
    _check(body, (), TimeSlice())
    if not isinstance(body, dict):
        raise InvalidInput(
            "The body must be a JSON object, in braces.", "请求体必须是花括号括起的 JSON 对象。"
        )
    return body


def receive(request: Request, most: int, allowance: int = 0) -> bytes:
    """Reads the raw body. `allowance` is extra room for a multipart wrapper."""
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


def _check_count(text: str) -> None:
    """Counts before parsing, since a parsed value takes thirty times the room of its text."""
    if len(text) <= MAX_VALUES:
        return
    unescaped = text.encode("ascii", "replace").replace(rb"\\", b"").replace(rb"\"", b"")
    if any(islice(cooperative(_KEY_OR_VALUE.finditer(unescaped)), MAX_VALUES, None)):
        raise InvalidInput(
            f"The body has more than {MAX_VALUES:,} keys and values. Shorten it: "
            f"the longest list allowed is a party's {MAX_GUESTS:,} guests.",
            f"请求体中的键和值超过 {MAX_VALUES:,} 个。请缩短："
            f"最长的列表是一场活动的 {MAX_GUESTS:,} 位来宾。",
        )


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any] | _RepeatedKey:
    members = {}
    for key, value in pairs:
        if key in members:
            return _RepeatedKey(key)
        members[key] = value
    return members


def _check(value: object, path: tuple[str | int, ...], pace: TimeSlice) -> None:
    pace.yield_if_due()
    if isinstance(value, str):
        _check_string(value, path)
    elif isinstance(value, _RepeatedKey):
        _check_string(value.key, path)
        raise InvalidInput(
            "This key is given twice. Keep one.", "这个键给了两次。请只留一个。", *path, value.key
        )
    elif isinstance(value, list | dict):
        if len(path) >= MAX_DEPTH:
            raise _too_deep(*path)
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            _check(step, path, pace)
            _check(item, (*path, step), pace)


def _check_string(value: str, path: tuple[str | int, ...]) -> None:
    if len(value) > MAX_STRING and path != _FILE_IN_A_BODY:
        raise InvalidInput(
            f"A text of {len(value):,} characters is too long for any field. Shorten it.",
            f"{len(value):,} 个字符的文本对任何字段来说都太长。请缩短。",
            *path,
        )
    try:
        value.encode()
    except UnicodeEncodeError:
        raise InvalidInput(
            "Half a surrogate pair is not valid Unicode.", "半个代理对不是有效的 Unicode。", *path
        ) from None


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


_decode = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_not_json).decode
